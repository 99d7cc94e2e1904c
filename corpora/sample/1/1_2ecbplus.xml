<Document doc_name="1_2ecbplus.xml">
<token t_id="1" sentence="0" number="0">http</token>
<token t_id="2" sentence="0" number="1">:</token>
<token t_id="3" sentence="0" number="2">/</token>
<token t_id="4" sentence="0" number="3">/</token>
<token t_id="5" sentence="0" number="4">news</token>
<token t_id="6" sentence="0" number="5">.</token>
<token t_id="7" sentence="0" number="6">example</token>
<token t_id="8" sentence="0" number="7">/</token>
<token t_id="9" sentence="0" number="8">1</token>
<token t_id="10" sentence="0" number="9">/</token>
<token t_id="11" sentence="0" number="10">2</token>
<token t_id="12" sentence="1" number="0">Diesel</token>
<token t_id="13" sentence="1" number="1">spills</token>
<token t_id="14" sentence="1" number="2">from</token>
<token t_id="15" sentence="1" number="3">stranded</token>
<token t_id="16" sentence="1" number="4">tanker</token>
<token t_id="17" sentence="1" number="5">off</token>
<token t_id="18" sentence="1" number="6">Cape</token>
<token t_id="19" sentence="1" number="7">Morrow</token>
<token t_id="20" sentence="2" number="0">Two</token>
<token t_id="21" sentence="2" number="1">tugs</token>
<token t_id="22" sentence="2" number="2">pulled</token>
<token t_id="23" sentence="2" number="3">the</token>
<token t_id="24" sentence="2" number="4">ship</token>
<token t_id="25" sentence="2" number="5">free</token>
<token t_id="26" sentence="2" number="6">on</token>
<token t_id="27" sentence="2" number="7">Saturday</token>
<token t_id="28" sentence="2" number="8">.</token>
<Markables>
<NON_HUMAN_PART m_id="1"><token_anchor t_id="12"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="13"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="3"><token_anchor t_id="15"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="4"><token_anchor t_id="16"/></NON_HUMAN_PART>
<LOC_GEO m_id="5"><token_anchor t_id="17"/><token_anchor t_id="18"/><token_anchor t_id="19"/></LOC_GEO>
<NON_HUMAN_PART m_id="6"><token_anchor t_id="20"/><token_anchor t_id="21"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="7"><token_anchor t_id="22"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="8"><token_anchor t_id="23"/><token_anchor t_id="24"/></NON_HUMAN_PART>
<TIME_DATE m_id="9"><token_anchor t_id="26"/><token_anchor t_id="27"/></TIME_DATE>
<NON_HUMAN_PART m_id="10" instance_id="1_ecbplus_oil"/>
<ACTION_OCCURRENCE m_id="11" instance_id="1_ecbplus_leak"/>
<ACTION_OCCURRENCE m_id="12" instance_id="1_ecbplus_ground"/>
<NON_HUMAN_PART m_id="13" instance_id="1_ecbplus_tanker"/>
<LOC_GEO m_id="14" instance_id="1_ecbplus_cape"/>
<NON_HUMAN_PART m_id="15" instance_id="1_ecbplus_tugs"/>
<ACTION_OCCURRENCE m_id="16" instance_id="1_ecbplus_tow"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="1_ecbplus_oil"><source m_id="1"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="1_ecbplus_leak"><source m_id="2"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="1_ecbplus_ground"><source m_id="3"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="1_ecbplus_tanker"><source m_id="4"/><source m_id="8"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="1_ecbplus_cape"><source m_id="5"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="1_ecbplus_tugs"><source m_id="6"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="1_ecbplus_tow"><source m_id="7"/><target m_id="16"/></CROSS_DOC_COREF>
</Relations>
</Document>
