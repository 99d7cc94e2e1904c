<Document doc_name="3_3ecbplus.xml">
<token t_id="1" sentence="0" number="0">http</token>
<token t_id="2" sentence="0" number="1">:</token>
<token t_id="3" sentence="0" number="2">/</token>
<token t_id="4" sentence="0" number="3">/</token>
<token t_id="5" sentence="0" number="4">news</token>
<token t_id="6" sentence="0" number="5">.</token>
<token t_id="7" sentence="0" number="6">example</token>
<token t_id="8" sentence="0" number="7">/</token>
<token t_id="9" sentence="0" number="8">3</token>
<token t_id="10" sentence="0" number="9">/</token>
<token t_id="11" sentence="0" number="10">3</token>
<token t_id="12" sentence="1" number="0">Harrow</token>
<token t_id="13" sentence="1" number="1">Foods</token>
<token t_id="14" sentence="1" number="2">completed</token>
<token t_id="15" sentence="1" number="3">its</token>
<token t_id="16" sentence="1" number="4">purchase</token>
<token t_id="17" sentence="1" number="5">of</token>
<token t_id="18" sentence="1" number="6">Crumbwell</token>
<token t_id="19" sentence="1" number="7">in</token>
<token t_id="20" sentence="1" number="8">March</token>
<token t_id="21" sentence="1" number="9">.</token>
<token t_id="22" sentence="2" number="0">The</token>
<token t_id="23" sentence="2" number="1">bakery</token>
<token t_id="24" sentence="2" number="2">chain</token>
<token t_id="25" sentence="2" number="3">had</token>
<token t_id="26" sentence="2" number="4">lost</token>
<token t_id="27" sentence="2" number="5">money</token>
<token t_id="28" sentence="2" number="6">for</token>
<token t_id="29" sentence="2" number="7">years</token>
<token t_id="30" sentence="2" number="8">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="12"/><token_anchor t_id="13"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="14"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="3"><token_anchor t_id="15"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="16"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="5"><token_anchor t_id="18"/></HUMAN_PART_ORG>
<TIME_DATE m_id="6"><token_anchor t_id="19"/><token_anchor t_id="20"/></TIME_DATE>
<HUMAN_PART_ORG m_id="7"><token_anchor t_id="22"/><token_anchor t_id="23"/><token_anchor t_id="24"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="26"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="9"><token_anchor t_id="27"/></NON_HUMAN_PART>
<TIME_DATE m_id="10"><token_anchor t_id="28"/><token_anchor t_id="29"/></TIME_DATE>
<HUMAN_PART_ORG m_id="11" instance_id="3_ecbplus_hf"/>
<ACTION_OCCURRENCE m_id="12" instance_id="3_ecbplus_buy"/>
<HUMAN_PART_ORG m_id="13" instance_id="3_ecbplus_cw"/>
<TIME_DATE m_id="14" instance_id="3_ecbplus_mar"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="3_ecbplus_hf"><source m_id="1"/><source m_id="3"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="3_ecbplus_buy"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="3_ecbplus_cw"><source m_id="5"/><source m_id="7"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="3_ecbplus_mar"><source m_id="6"/><target m_id="14"/></CROSS_DOC_COREF>
</Relations>
</Document>
