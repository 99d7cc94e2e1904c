<Document doc_name="3_2ecb.xml">
<token t_id="1" sentence="0" number="0">Brightloom</token>
<token t_id="2" sentence="0" number="1">acquires</token>
<token t_id="3" sentence="0" number="2">Quillsoft</token>
<token t_id="4" sentence="0" number="3">in</token>
<token t_id="5" sentence="0" number="4">$</token>
<token t_id="6" sentence="0" number="5">80</token>
<token t_id="7" sentence="0" number="6">million</token>
<token t_id="8" sentence="0" number="7">software</token>
<token t_id="9" sentence="0" number="8">deal</token>
<token t_id="10" sentence="1" number="0">The</token>
<token t_id="11" sentence="1" number="1">company</token>
<token t_id="12" sentence="1" number="2">promised</token>
<token t_id="13" sentence="1" number="3">to</token>
<token t_id="14" sentence="1" number="4">retain</token>
<token t_id="15" sentence="1" number="5">all</token>
<token t_id="16" sentence="1" number="6">employees</token>
<token t_id="17" sentence="1" number="7">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="1"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="2"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="3"><token_anchor t_id="3"/></HUMAN_PART_ORG>
<NON_HUMAN_PART m_id="4"><token_anchor t_id="5"/><token_anchor t_id="6"/><token_anchor t_id="7"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="5"><token_anchor t_id="9"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="6"><token_anchor t_id="10"/><token_anchor t_id="11"/></HUMAN_PART_ORG>
<ACTION_REPORTING m_id="7"><token_anchor t_id="12"/></ACTION_REPORTING>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="14"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="9"><token_anchor t_id="15"/><token_anchor t_id="16"/></HUMAN_PART_PER>
<HUMAN_PART_ORG m_id="10" instance_id="3_ecb_bl"/>
<ACTION_OCCURRENCE m_id="11" instance_id="3_ecb_buy"/>
<HUMAN_PART_ORG m_id="12" instance_id="3_ecb_qs"/>
<NON_HUMAN_PART m_id="13" instance_id="3_ecb_sum"/>
<ACTION_REPORTING m_id="14" instance_id="3_ecb_say"/>
<ACTION_OCCURRENCE m_id="15" instance_id="3_ecb_keep"/>
<HUMAN_PART_PER m_id="16" instance_id="3_ecb_staff"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="3_ecb_bl"><source m_id="1"/><source m_id="6"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="3_ecb_buy"><source m_id="2"/><source m_id="5"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="3_ecb_qs"><source m_id="3"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="3_ecb_sum"><source m_id="4"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="3_ecb_say"><source m_id="7"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="3_ecb_keep"><source m_id="8"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="3_ecb_staff"><source m_id="9"/><target m_id="16"/></CROSS_DOC_COREF>
</Relations>
</Document>
