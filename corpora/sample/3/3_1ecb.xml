<Document doc_name="3_1ecb.xml">
<token t_id="1" sentence="0" number="0">Brightloom</token>
<token t_id="2" sentence="0" number="1">bought</token>
<token t_id="3" sentence="0" number="2">the</token>
<token t_id="4" sentence="0" number="3">software</token>
<token t_id="5" sentence="0" number="4">maker</token>
<token t_id="6" sentence="0" number="5">Quillsoft</token>
<token t_id="7" sentence="0" number="6">on</token>
<token t_id="8" sentence="0" number="7">Tuesday</token>
<token t_id="9" sentence="0" number="8">for</token>
<token t_id="10" sentence="0" number="9">$</token>
<token t_id="11" sentence="0" number="10">80</token>
<token t_id="12" sentence="0" number="11">million</token>
<token t_id="13" sentence="0" number="12">.</token>
<token t_id="14" sentence="1" number="0">Brightloom</token>
<token t_id="15" sentence="1" number="1">said</token>
<token t_id="16" sentence="1" number="2">that</token>
<token t_id="17" sentence="1" number="3">it</token>
<token t_id="18" sentence="1" number="4">would</token>
<token t_id="19" sentence="1" number="5">keep</token>
<token t_id="20" sentence="1" number="6">the</token>
<token t_id="21" sentence="1" number="7">staff</token>
<token t_id="22" sentence="1" number="8">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="1"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="2"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="3"><token_anchor t_id="3"/><token_anchor t_id="4"/><token_anchor t_id="5"/><token_anchor t_id="6"/></HUMAN_PART_ORG>
<TIME_DATE m_id="4"><token_anchor t_id="7"/><token_anchor t_id="8"/></TIME_DATE>
<NON_HUMAN_PART m_id="5"><token_anchor t_id="10"/><token_anchor t_id="11"/><token_anchor t_id="12"/></NON_HUMAN_PART>
<HUMAN_PART_ORG m_id="6"><token_anchor t_id="14"/></HUMAN_PART_ORG>
<ACTION_REPORTING m_id="7"><token_anchor t_id="15"/></ACTION_REPORTING>
<HUMAN_PART_ORG m_id="8"><token_anchor t_id="17"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="9"><token_anchor t_id="19"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="10"><token_anchor t_id="20"/><token_anchor t_id="21"/></HUMAN_PART_PER>
<HUMAN_PART_ORG m_id="11" instance_id="3_ecb_bl"/>
<ACTION_OCCURRENCE m_id="12" instance_id="3_ecb_buy"/>
<HUMAN_PART_ORG m_id="13" instance_id="3_ecb_qs"/>
<TIME_DATE m_id="14" instance_id="3_ecb_tue"/>
<NON_HUMAN_PART m_id="15" instance_id="3_ecb_sum"/>
<ACTION_REPORTING m_id="16" instance_id="3_ecb_say"/>
<ACTION_OCCURRENCE m_id="17" instance_id="3_ecb_keep"/>
<HUMAN_PART_PER m_id="18" instance_id="3_ecb_staff"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="3_ecb_bl"><source m_id="1"/><source m_id="6"/><source m_id="8"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="3_ecb_buy"><source m_id="2"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="3_ecb_qs"><source m_id="3"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="3_ecb_tue"><source m_id="4"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="3_ecb_sum"><source m_id="5"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="3_ecb_say"><source m_id="7"/><target m_id="16"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="3_ecb_keep"><source m_id="9"/><target m_id="17"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="8" note="3_ecb_staff"><source m_id="10"/><target m_id="18"/></CROSS_DOC_COREF>
</Relations>
</Document>
