<Document doc_name="1_2ecb.xml">
<token t_id="1" sentence="0" number="0">Coastguard</token>
<token t_id="2" sentence="0" number="1">saves</token>
<token t_id="3" sentence="0" number="2">passengers</token>
<token t_id="4" sentence="0" number="3">after</token>
<token t_id="5" sentence="0" number="4">ferry</token>
<token t_id="6" sentence="0" number="5">grounding</token>
<token t_id="7" sentence="0" number="6">at</token>
<token t_id="8" sentence="0" number="7">Port</token>
<token t_id="9" sentence="0" number="8">Selwick</token>
<token t_id="10" sentence="1" number="0">The</token>
<token t_id="11" sentence="1" number="1">vessel</token>
<token t_id="12" sentence="1" number="2">struck</token>
<token t_id="13" sentence="1" number="3">a</token>
<token t_id="14" sentence="1" number="4">sandbank</token>
<token t_id="15" sentence="1" number="5">on</token>
<token t_id="16" sentence="1" number="6">Monday</token>
<token t_id="17" sentence="1" number="7">,</token>
<token t_id="18" sentence="1" number="8">the</token>
<token t_id="19" sentence="1" number="9">coastguard</token>
<token t_id="20" sentence="1" number="10">said</token>
<token t_id="21" sentence="1" number="11">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="1"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="2"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="3"><token_anchor t_id="3"/></HUMAN_PART_PER>
<NON_HUMAN_PART m_id="4"><token_anchor t_id="5"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="5"><token_anchor t_id="6"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="6"><token_anchor t_id="7"/><token_anchor t_id="8"/><token_anchor t_id="9"/></LOC_GEO>
<NON_HUMAN_PART m_id="7"><token_anchor t_id="10"/><token_anchor t_id="11"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="12"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="9"><token_anchor t_id="13"/><token_anchor t_id="14"/></NON_HUMAN_PART>
<TIME_DATE m_id="10"><token_anchor t_id="15"/><token_anchor t_id="16"/></TIME_DATE>
<HUMAN_PART_ORG m_id="11"><token_anchor t_id="18"/><token_anchor t_id="19"/></HUMAN_PART_ORG>
<ACTION_REPORTING m_id="12"><token_anchor t_id="20"/></ACTION_REPORTING>
<HUMAN_PART_ORG m_id="13" instance_id="1_ecb_cg"/>
<ACTION_OCCURRENCE m_id="14" instance_id="1_ecb_rescue"/>
<HUMAN_PART_PER m_id="15" instance_id="1_ecb_pax"/>
<NON_HUMAN_PART m_id="16" instance_id="1_ecb_ferry"/>
<ACTION_OCCURRENCE m_id="17" instance_id="1_ecb_ground"/>
<LOC_GEO m_id="18" instance_id="1_ecb_port"/>
<TIME_DATE m_id="19" instance_id="1_ecb_mon"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="1_ecb_cg"><source m_id="1"/><source m_id="11"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="1_ecb_rescue"><source m_id="2"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="1_ecb_pax"><source m_id="3"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="1_ecb_ferry"><source m_id="4"/><source m_id="7"/><target m_id="16"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="1_ecb_ground"><source m_id="5"/><source m_id="8"/><target m_id="17"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="1_ecb_port"><source m_id="6"/><target m_id="18"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="1_ecb_mon"><source m_id="10"/><target m_id="19"/></CROSS_DOC_COREF>
</Relations>
</Document>
