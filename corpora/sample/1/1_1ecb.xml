<Document doc_name="1_1ecb.xml">
<token t_id="1" sentence="0" number="0">A</token>
<token t_id="2" sentence="0" number="1">ferry</token>
<token t_id="3" sentence="0" number="2">ran</token>
<token t_id="4" sentence="0" number="3">aground</token>
<token t_id="5" sentence="0" number="4">near</token>
<token t_id="6" sentence="0" number="5">Port</token>
<token t_id="7" sentence="0" number="6">Selwick</token>
<token t_id="8" sentence="0" number="7">on</token>
<token t_id="9" sentence="0" number="8">Monday</token>
<token t_id="10" sentence="0" number="9">.</token>
<token t_id="11" sentence="1" number="0">The</token>
<token t_id="12" sentence="1" number="1">coastguard</token>
<token t_id="13" sentence="1" number="2">rescued</token>
<token t_id="14" sentence="1" number="3">forty</token>
<token t_id="15" sentence="1" number="4">passengers</token>
<token t_id="16" sentence="1" number="5">from</token>
<token t_id="17" sentence="1" number="6">the</token>
<token t_id="18" sentence="1" number="7">ferry</token>
<token t_id="19" sentence="1" number="8">.</token>
<token t_id="20" sentence="2" number="0">The</token>
<token t_id="21" sentence="2" number="1">harbour</token>
<token t_id="22" sentence="2" number="2">stayed</token>
<token t_id="23" sentence="2" number="3">closed</token>
<token t_id="24" sentence="2" number="4">while</token>
<token t_id="25" sentence="2" number="5">the</token>
<token t_id="26" sentence="2" number="6">ferry</token>
<token t_id="27" sentence="2" number="7">waited</token>
<token t_id="28" sentence="2" number="8">for</token>
<token t_id="29" sentence="2" number="9">the</token>
<token t_id="30" sentence="2" number="10">tide</token>
<token t_id="31" sentence="2" number="11">.</token>
<Markables>
<NON_HUMAN_PART m_id="1"><token_anchor t_id="1"/><token_anchor t_id="2"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="3"/><token_anchor t_id="4"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="3"><token_anchor t_id="5"/><token_anchor t_id="6"/><token_anchor t_id="7"/></LOC_GEO>
<TIME_DATE m_id="4"><token_anchor t_id="8"/><token_anchor t_id="9"/></TIME_DATE>
<HUMAN_PART_ORG m_id="5"><token_anchor t_id="11"/><token_anchor t_id="12"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="6"><token_anchor t_id="13"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="7"><token_anchor t_id="14"/><token_anchor t_id="15"/></HUMAN_PART_PER>
<NON_HUMAN_PART m_id="8"><token_anchor t_id="17"/><token_anchor t_id="18"/></NON_HUMAN_PART>
<NON_HUMAN_PART m_id="9" instance_id="1_ecb_ferry"/>
<ACTION_OCCURRENCE m_id="10" instance_id="1_ecb_ground"/>
<LOC_GEO m_id="11" instance_id="1_ecb_port"/>
<TIME_DATE m_id="12" instance_id="1_ecb_mon"/>
<HUMAN_PART_ORG m_id="13" instance_id="1_ecb_cg"/>
<ACTION_OCCURRENCE m_id="14" instance_id="1_ecb_rescue"/>
<HUMAN_PART_PER m_id="15" instance_id="1_ecb_pax"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="1_ecb_ferry"><source m_id="1"/><source m_id="8"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="1_ecb_ground"><source m_id="2"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="1_ecb_port"><source m_id="3"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="1_ecb_mon"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="1_ecb_cg"><source m_id="5"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="1_ecb_rescue"><source m_id="6"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="1_ecb_pax"><source m_id="7"/><target m_id="15"/></CROSS_DOC_COREF>
</Relations>
</Document>
