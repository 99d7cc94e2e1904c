<Document doc_name="1_3ecbplus.xml">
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
<token t_id="11" sentence="0" number="10">3</token>
<token t_id="12" sentence="1" number="0">Volunteers</token>
<token t_id="13" sentence="1" number="1">cleaned</token>
<token t_id="14" sentence="1" number="2">beaches</token>
<token t_id="15" sentence="1" number="3">after</token>
<token t_id="16" sentence="1" number="4">the</token>
<token t_id="17" sentence="1" number="5">diesel</token>
<token t_id="18" sentence="1" number="6">leak</token>
<token t_id="19" sentence="1" number="7">off</token>
<token t_id="20" sentence="1" number="8">Cape</token>
<token t_id="21" sentence="1" number="9">Morrow</token>
<token t_id="22" sentence="1" number="10">.</token>
<token t_id="23" sentence="2" number="0">The</token>
<token t_id="24" sentence="2" number="1">tanker</token>
<token t_id="25" sentence="2" number="2">ran</token>
<token t_id="26" sentence="2" number="3">aground</token>
<token t_id="27" sentence="2" number="4">on</token>
<token t_id="28" sentence="2" number="5">Friday</token>
<token t_id="29" sentence="2" number="6">before</token>
<token t_id="30" sentence="2" number="7">tugs</token>
<token t_id="31" sentence="2" number="8">towed</token>
<token t_id="32" sentence="2" number="9">it</token>
<token t_id="33" sentence="2" number="10">away</token>
<token t_id="34" sentence="2" number="11">.</token>
<Markables>
<HUMAN_PART_PER m_id="1"><token_anchor t_id="12"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="13"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="3"><token_anchor t_id="14"/></LOC_GEO>
<NON_HUMAN_PART m_id="4"><token_anchor t_id="17"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="5"><token_anchor t_id="18"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="6"><token_anchor t_id="19"/><token_anchor t_id="20"/><token_anchor t_id="21"/></LOC_GEO>
<NON_HUMAN_PART m_id="7"><token_anchor t_id="23"/><token_anchor t_id="24"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="25"/><token_anchor t_id="26"/></ACTION_OCCURRENCE>
<TIME_DATE m_id="9"><token_anchor t_id="27"/><token_anchor t_id="28"/></TIME_DATE>
<NON_HUMAN_PART m_id="10"><token_anchor t_id="30"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="11"><token_anchor t_id="31"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="12"><token_anchor t_id="32"/></NON_HUMAN_PART>
<NON_HUMAN_PART m_id="13" instance_id="1_ecbplus_oil"/>
<ACTION_OCCURRENCE m_id="14" instance_id="1_ecbplus_leak"/>
<LOC_GEO m_id="15" instance_id="1_ecbplus_cape"/>
<NON_HUMAN_PART m_id="16" instance_id="1_ecbplus_tanker"/>
<ACTION_OCCURRENCE m_id="17" instance_id="1_ecbplus_ground"/>
<TIME_DATE m_id="18" instance_id="1_ecbplus_fri"/>
<NON_HUMAN_PART m_id="19" instance_id="1_ecbplus_tugs"/>
<ACTION_OCCURRENCE m_id="20" instance_id="1_ecbplus_tow"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="1_ecbplus_oil"><source m_id="4"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="1_ecbplus_leak"><source m_id="5"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="1_ecbplus_cape"><source m_id="6"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="1_ecbplus_tanker"><source m_id="7"/><source m_id="12"/><target m_id="16"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="1_ecbplus_ground"><source m_id="8"/><target m_id="17"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="1_ecbplus_fri"><source m_id="9"/><target m_id="18"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="1_ecbplus_tugs"><source m_id="10"/><target m_id="19"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="8" note="1_ecbplus_tow"><source m_id="11"/><target m_id="20"/></CROSS_DOC_COREF>
</Relations>
</Document>
