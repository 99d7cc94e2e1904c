<Document doc_name="3_2ecbplus.xml">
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
<token t_id="11" sentence="0" number="10">2</token>
<token t_id="12" sentence="1" number="0">Crumbwell</token>
<token t_id="13" sentence="1" number="1">bakery</token>
<token t_id="14" sentence="1" number="2">shops</token>
<token t_id="15" sentence="1" number="3">to</token>
<token t_id="16" sentence="1" number="4">shut</token>
<token t_id="17" sentence="1" number="5">after</token>
<token t_id="18" sentence="1" number="6">Harrow</token>
<token t_id="19" sentence="1" number="7">Foods</token>
<token t_id="20" sentence="1" number="8">takeover</token>
<token t_id="21" sentence="2" number="0">Unions</token>
<token t_id="22" sentence="2" number="1">criticised</token>
<token t_id="23" sentence="2" number="2">the</token>
<token t_id="24" sentence="2" number="3">closures</token>
<token t_id="25" sentence="2" number="4">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="12"/></HUMAN_PART_ORG>
<LOC_GEO m_id="2"><token_anchor t_id="13"/><token_anchor t_id="14"/></LOC_GEO>
<ACTION_OCCURRENCE m_id="3"><token_anchor t_id="16"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="4"><token_anchor t_id="18"/><token_anchor t_id="19"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="5"><token_anchor t_id="20"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="6"><token_anchor t_id="21"/></HUMAN_PART_ORG>
<ACTION_REPORTING m_id="7"><token_anchor t_id="22"/></ACTION_REPORTING>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="24"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="9" instance_id="3_ecbplus_cw"/>
<LOC_GEO m_id="10" instance_id="3_ecbplus_shops"/>
<ACTION_OCCURRENCE m_id="11" instance_id="3_ecbplus_close"/>
<HUMAN_PART_ORG m_id="12" instance_id="3_ecbplus_hf"/>
<ACTION_OCCURRENCE m_id="13" instance_id="3_ecbplus_buy"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="3_ecbplus_cw"><source m_id="1"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="3_ecbplus_shops"><source m_id="2"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="3_ecbplus_close"><source m_id="3"/><source m_id="8"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="3_ecbplus_hf"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="3_ecbplus_buy"><source m_id="5"/><target m_id="13"/></CROSS_DOC_COREF>
</Relations>
</Document>
