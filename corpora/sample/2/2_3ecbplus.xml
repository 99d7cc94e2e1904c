<Document doc_name="2_3ecbplus.xml">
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
<token t_id="11" sentence="0" number="10">3</token>
<token t_id="12" sentence="1" number="0">The</token>
<token t_id="13" sentence="1" number="1">Ashby</token>
<token t_id="14" sentence="1" number="2">Orchestra</token>
<token t_id="15" sentence="1" number="3">is</token>
<token t_id="16" sentence="1" number="4">seeking</token>
<token t_id="17" sentence="1" number="5">a</token>
<token t_id="18" sentence="1" number="6">conductor</token>
<token t_id="19" sentence="1" number="7">after</token>
<token t_id="20" sentence="1" number="8">the</token>
<token t_id="21" sentence="1" number="9">resignation</token>
<token t_id="22" sentence="1" number="10">of</token>
<token t_id="23" sentence="1" number="11">Marta</token>
<token t_id="24" sentence="1" number="12">Venn</token>
<token t_id="25" sentence="1" number="13">.</token>
<token t_id="26" sentence="2" number="0">She</token>
<token t_id="27" sentence="2" number="1">left</token>
<token t_id="28" sentence="2" number="2">on</token>
<token t_id="29" sentence="2" number="3">Thursday</token>
<token t_id="30" sentence="2" number="4">,</token>
<token t_id="31" sentence="2" number="5">weeks</token>
<token t_id="32" sentence="2" number="6">before</token>
<token t_id="33" sentence="2" number="7">the</token>
<token t_id="34" sentence="2" number="8">concerts</token>
<token t_id="35" sentence="2" number="9">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="12"/><token_anchor t_id="13"/><token_anchor t_id="14"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="16"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="3"><token_anchor t_id="17"/><token_anchor t_id="18"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="21"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="5"><token_anchor t_id="23"/><token_anchor t_id="24"/></HUMAN_PART_PER>
<HUMAN_PART_PER m_id="6"><token_anchor t_id="26"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="7"><token_anchor t_id="27"/></ACTION_OCCURRENCE>
<TIME_DATE m_id="8"><token_anchor t_id="28"/><token_anchor t_id="29"/></TIME_DATE>
<NON_HUMAN_PART m_id="9"><token_anchor t_id="33"/><token_anchor t_id="34"/></NON_HUMAN_PART>
<HUMAN_PART_ORG m_id="10" instance_id="2_ecbplus_orc"/>
<ACTION_OCCURRENCE m_id="11" instance_id="2_ecbplus_quit"/>
<HUMAN_PART_PER m_id="12" instance_id="2_ecbplus_mv"/>
<TIME_DATE m_id="13" instance_id="2_ecbplus_thu"/>
<NON_HUMAN_PART m_id="14" instance_id="2_ecbplus_con"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="2_ecbplus_orc"><source m_id="1"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="2_ecbplus_quit"><source m_id="4"/><source m_id="7"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="2_ecbplus_mv"><source m_id="5"/><source m_id="6"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="2_ecbplus_thu"><source m_id="8"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="2_ecbplus_con"><source m_id="9"/><target m_id="14"/></CROSS_DOC_COREF>
</Relations>
</Document>
