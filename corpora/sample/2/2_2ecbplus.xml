<Document doc_name="2_2ecbplus.xml">
<token t_id="1" sentence="0" number="0">http</token>
<token t_id="2" sentence="0" number="1">:</token>
<token t_id="3" sentence="0" number="2">/</token>
<token t_id="4" sentence="0" number="3">/</token>
<token t_id="5" sentence="0" number="4">news</token>
<token t_id="6" sentence="0" number="5">.</token>
<token t_id="7" sentence="0" number="6">example</token>
<token t_id="8" sentence="0" number="7">/</token>
<token t_id="9" sentence="0" number="8">2</token>
<token t_id="10" sentence="0" number="9">/</token>
<token t_id="11" sentence="0" number="10">2</token>
<token t_id="12" sentence="1" number="0">Conductor</token>
<token t_id="13" sentence="1" number="1">Venn</token>
<token t_id="14" sentence="1" number="2">quits</token>
<token t_id="15" sentence="1" number="3">Ashby</token>
<token t_id="16" sentence="1" number="4">Orchestra</token>
<token t_id="17" sentence="2" number="0">The</token>
<token t_id="18" sentence="2" number="1">orchestra</token>
<token t_id="19" sentence="2" number="2">refunded</token>
<token t_id="20" sentence="2" number="3">tickets</token>
<token t_id="21" sentence="2" number="4">for</token>
<token t_id="22" sentence="2" number="5">the</token>
<token t_id="23" sentence="2" number="6">concerts</token>
<token t_id="24" sentence="2" number="7">that</token>
<token t_id="25" sentence="2" number="8">she</token>
<token t_id="26" sentence="2" number="9">called</token>
<token t_id="27" sentence="2" number="10">off</token>
<token t_id="28" sentence="2" number="11">.</token>
<Markables>
<HUMAN_PART_PER m_id="1"><token_anchor t_id="12"/><token_anchor t_id="13"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="14"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="3"><token_anchor t_id="15"/><token_anchor t_id="16"/></HUMAN_PART_ORG>
<HUMAN_PART_ORG m_id="4"><token_anchor t_id="17"/><token_anchor t_id="18"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="5"><token_anchor t_id="19"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="6"><token_anchor t_id="20"/></NON_HUMAN_PART>
<NON_HUMAN_PART m_id="7"><token_anchor t_id="22"/><token_anchor t_id="23"/></NON_HUMAN_PART>
<HUMAN_PART_PER m_id="8"><token_anchor t_id="25"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="9"><token_anchor t_id="26"/><token_anchor t_id="27"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="10" instance_id="2_ecbplus_mv"/>
<ACTION_OCCURRENCE m_id="11" instance_id="2_ecbplus_quit"/>
<HUMAN_PART_ORG m_id="12" instance_id="2_ecbplus_orc"/>
<NON_HUMAN_PART m_id="13" instance_id="2_ecbplus_con"/>
<ACTION_OCCURRENCE m_id="14" instance_id="2_ecbplus_cancel"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="2_ecbplus_mv"><source m_id="1"/><source m_id="8"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="2_ecbplus_quit"><source m_id="2"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="2_ecbplus_orc"><source m_id="3"/><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="2_ecbplus_con"><source m_id="7"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="2_ecbplus_cancel"><source m_id="9"/><target m_id="14"/></CROSS_DOC_COREF>
</Relations>
</Document>
