<Document doc_name="1_3ecb.xml">
<token t_id="1" sentence="0" number="0">Forty</token>
<token t_id="2" sentence="0" number="1">passengers</token>
<token t_id="3" sentence="0" number="2">were</token>
<token t_id="4" sentence="0" number="3">rescued</token>
<token t_id="5" sentence="0" number="4">when</token>
<token t_id="6" sentence="0" number="5">their</token>
<token t_id="7" sentence="0" number="6">ferry</token>
<token t_id="8" sentence="0" number="7">ran</token>
<token t_id="9" sentence="0" number="8">aground</token>
<token t_id="10" sentence="0" number="9">near</token>
<token t_id="11" sentence="0" number="10">Port</token>
<token t_id="12" sentence="0" number="11">Selwick</token>
<token t_id="13" sentence="0" number="12">.</token>
<token t_id="14" sentence="1" number="0">The</token>
<token t_id="15" sentence="1" number="1">coastguard</token>
<token t_id="16" sentence="1" number="2">has</token>
<token t_id="17" sentence="1" number="3">opened</token>
<token t_id="18" sentence="1" number="4">an</token>
<token t_id="19" sentence="1" number="5">inquiry</token>
<token t_id="20" sentence="1" number="6">into</token>
<token t_id="21" sentence="1" number="7">the</token>
<token t_id="22" sentence="1" number="8">accident</token>
<token t_id="23" sentence="1" number="9">.</token>
<Markables>
<HUMAN_PART_PER m_id="1"><token_anchor t_id="1"/><token_anchor t_id="2"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="4"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="3"><token_anchor t_id="6"/></HUMAN_PART_PER>
<NON_HUMAN_PART m_id="4"><token_anchor t_id="7"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="5"><token_anchor t_id="8"/><token_anchor t_id="9"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="6"><token_anchor t_id="10"/><token_anchor t_id="11"/><token_anchor t_id="12"/></LOC_GEO>
<HUMAN_PART_ORG m_id="7"><token_anchor t_id="14"/><token_anchor t_id="15"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="17"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="9"><token_anchor t_id="19"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="10"><token_anchor t_id="22"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="11" instance_id="1_ecb_pax"/>
<ACTION_OCCURRENCE m_id="12" instance_id="1_ecb_rescue"/>
<NON_HUMAN_PART m_id="13" instance_id="1_ecb_ferry"/>
<ACTION_OCCURRENCE m_id="14" instance_id="1_ecb_ground"/>
<LOC_GEO m_id="15" instance_id="1_ecb_port"/>
<HUMAN_PART_ORG m_id="16" instance_id="1_ecb_cg"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="1_ecb_pax"><source m_id="1"/><source m_id="3"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="1_ecb_rescue"><source m_id="2"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="1_ecb_ferry"><source m_id="4"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="1_ecb_ground"><source m_id="5"/><source m_id="10"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="1_ecb_port"><source m_id="6"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="1_ecb_cg"><source m_id="7"/><target m_id="16"/></CROSS_DOC_COREF>
</Relations>
</Document>
