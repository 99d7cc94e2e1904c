<Document doc_name="36_1ecbplus.xml">
<token t_id="1" sentence="0" number="0">http</token>
<token t_id="2" sentence="0" number="1">:</token>
<token t_id="3" sentence="0" number="2">/</token>
<token t_id="4" sentence="0" number="3">/</token>
<token t_id="5" sentence="0" number="4">news</token>
<token t_id="6" sentence="0" number="5">.</token>
<token t_id="7" sentence="0" number="6">example</token>
<token t_id="8" sentence="0" number="7">/</token>
<token t_id="9" sentence="0" number="8">36</token>
<token t_id="10" sentence="0" number="9">/</token>
<token t_id="11" sentence="0" number="10">1</token>
<token t_id="12" sentence="1" number="0">A</token>
<token t_id="13" sentence="1" number="1">flood</token>
<token t_id="14" sentence="1" number="2">destroyed</token>
<token t_id="15" sentence="1" number="3">the</token>
<token t_id="16" sentence="1" number="4">stone</token>
<token t_id="17" sentence="1" number="5">bridge</token>
<token t_id="18" sentence="1" number="6">at</token>
<token t_id="19" sentence="1" number="7">Lowmarsh</token>
<token t_id="20" sentence="1" number="8">on</token>
<token t_id="21" sentence="1" number="9">Saturday</token>
<token t_id="22" sentence="1" number="10">.</token>
<token t_id="23" sentence="2" number="0">Soldiers</token>
<token t_id="24" sentence="2" number="1">evacuated</token>
<token t_id="25" sentence="2" number="2">sixty</token>
<token t_id="26" sentence="2" number="3">villagers</token>
<token t_id="27" sentence="2" number="4">from</token>
<token t_id="28" sentence="2" number="5">the</token>
<token t_id="29" sentence="2" number="6">river</token>
<token t_id="30" sentence="2" number="7">bank</token>
<token t_id="31" sentence="2" number="8">.</token>
<Markables>
<ACTION_OCCURRENCE m_id="1"><token_anchor t_id="13"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="14"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="3"><token_anchor t_id="15"/><token_anchor t_id="16"/><token_anchor t_id="17"/></LOC_GEO>
<LOC_GEO m_id="4"><token_anchor t_id="18"/><token_anchor t_id="19"/></LOC_GEO>
<TIME_DATE m_id="5"><token_anchor t_id="20"/><token_anchor t_id="21"/></TIME_DATE>
<HUMAN_PART_PER m_id="6"><token_anchor t_id="23"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="7"><token_anchor t_id="24"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="8"><token_anchor t_id="25"/><token_anchor t_id="26"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="9" instance_id="36_ecbplus_flood"/>
<ACTION_OCCURRENCE m_id="10" instance_id="36_ecbplus_ruin"/>
<LOC_GEO m_id="11" instance_id="36_ecbplus_br"/>
<LOC_GEO m_id="12" instance_id="36_ecbplus_town"/>
<TIME_DATE m_id="13" instance_id="36_ecbplus_sat"/>
<HUMAN_PART_PER m_id="14" instance_id="36_ecbplus_army"/>
<ACTION_OCCURRENCE m_id="15" instance_id="36_ecbplus_evac"/>
<HUMAN_PART_PER m_id="16" instance_id="36_ecbplus_folk"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="36_ecbplus_flood"><source m_id="1"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="36_ecbplus_ruin"><source m_id="2"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="36_ecbplus_br"><source m_id="3"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="36_ecbplus_town"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="36_ecbplus_sat"><source m_id="5"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="36_ecbplus_army"><source m_id="6"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="36_ecbplus_evac"><source m_id="7"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="8" note="36_ecbplus_folk"><source m_id="8"/><target m_id="16"/></CROSS_DOC_COREF>
</Relations>
</Document>
