<Document doc_name="3_3ecb.xml">
<token t_id="1" sentence="0" number="0">Quillsoft</token>
<token t_id="2" sentence="0" number="1">was</token>
<token t_id="3" sentence="0" number="2">sold</token>
<token t_id="4" sentence="0" number="3">to</token>
<token t_id="5" sentence="0" number="4">Brightloom</token>
<token t_id="6" sentence="0" number="5">on</token>
<token t_id="7" sentence="0" number="6">Tuesday</token>
<token t_id="8" sentence="0" number="7">.</token>
<token t_id="9" sentence="1" number="0">Shares</token>
<token t_id="10" sentence="1" number="1">in</token>
<token t_id="11" sentence="1" number="2">the</token>
<token t_id="12" sentence="1" number="3">software</token>
<token t_id="13" sentence="1" number="4">maker</token>
<token t_id="14" sentence="1" number="5">rose</token>
<token t_id="15" sentence="1" number="6">after</token>
<token t_id="16" sentence="1" number="7">the</token>
<token t_id="17" sentence="1" number="8">takeover</token>
<token t_id="18" sentence="1" number="9">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="1"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="3"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="3"><token_anchor t_id="5"/></HUMAN_PART_ORG>
<TIME_DATE m_id="4"><token_anchor t_id="6"/><token_anchor t_id="7"/></TIME_DATE>
<NON_HUMAN_PART m_id="5"><token_anchor t_id="9"/></NON_HUMAN_PART>
<HUMAN_PART_ORG m_id="6"><token_anchor t_id="11"/><token_anchor t_id="12"/><token_anchor t_id="13"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="7"><token_anchor t_id="14"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="17"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="9" instance_id="3_ecb_qs"/>
<ACTION_OCCURRENCE m_id="10" instance_id="3_ecb_buy"/>
<HUMAN_PART_ORG m_id="11" instance_id="3_ecb_bl"/>
<TIME_DATE m_id="12" instance_id="3_ecb_tue"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="3_ecb_qs"><source m_id="1"/><source m_id="6"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="3_ecb_buy"><source m_id="2"/><source m_id="8"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="3_ecb_bl"><source m_id="3"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="3_ecb_tue"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
</Relations>
</Document>
