<Document doc_name="36_2ecbplus.xml">
<token t_id="1" sentence="0" number="0">http</token>
<token t_id="2" sentence="0" number="1">:</token>
<token t_id="3" sentence="0" number="2">/</token>
<token t_id="4" sentence="0" number="3">/</token>
<token t_id="5" sentence="0" number="4">news</token>
<token t_id="6" sentence="0" number="5">.</token>
<token t_id="7" sentence="0" number="6">example</token>
<token t_id="8" sentence="0" number="7">/</token>
<token t_id="9" sentence="0" number="8">36</token>
<token t_id="10" sentence="0" number="9">/</token>
<token t_id="11" sentence="0" number="10">2</token>
<token t_id="12" sentence="1" number="0">Lowmarsh</token>
<token t_id="13" sentence="1" number="1">villagers</token>
<token t_id="14" sentence="1" number="2">evacuated</token>
<token t_id="15" sentence="1" number="3">as</token>
<token t_id="16" sentence="1" number="4">river</token>
<token t_id="17" sentence="1" number="5">sweeps</token>
<token t_id="18" sentence="1" number="6">away</token>
<token t_id="19" sentence="1" number="7">bridge</token>
<token t_id="20" sentence="2" number="0">The</token>
<token t_id="21" sentence="2" number="1">army</token>
<token t_id="22" sentence="2" number="2">warned</token>
<token t_id="23" sentence="2" number="3">that</token>
<token t_id="24" sentence="2" number="4">the</token>
<token t_id="25" sentence="2" number="5">flooding</token>
<token t_id="26" sentence="2" number="6">could</token>
<token t_id="27" sentence="2" number="7">last</token>
<token t_id="28" sentence="2" number="8">for</token>
<token t_id="29" sentence="2" number="9">days</token>
<token t_id="30" sentence="2" number="10">.</token>
<Markables>
<LOC_GEO m_id="1"><token_anchor t_id="12"/></LOC_GEO>
<HUMAN_PART_PER m_id="2"><token_anchor t_id="13"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="3"><token_anchor t_id="14"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="17"/><token_anchor t_id="18"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="5"><token_anchor t_id="19"/></LOC_GEO>
<HUMAN_PART_PER m_id="6"><token_anchor t_id="20"/><token_anchor t_id="21"/></HUMAN_PART_PER>
<ACTION_REPORTING m_id="7"><token_anchor t_id="22"/></ACTION_REPORTING>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="25"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="9" instance_id="36_ecbplus_town"/>
<HUMAN_PART_PER m_id="10" instance_id="36_ecbplus_folk"/>
<ACTION_OCCURRENCE m_id="11" instance_id="36_ecbplus_evac"/>
<ACTION_OCCURRENCE m_id="12" instance_id="36_ecbplus_ruin"/>
<LOC_GEO m_id="13" instance_id="36_ecbplus_br"/>
<HUMAN_PART_PER m_id="14" instance_id="36_ecbplus_army"/>
<ACTION_OCCURRENCE m_id="15" instance_id="36_ecbplus_flood"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="36_ecbplus_town"><source m_id="1"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="36_ecbplus_folk"><source m_id="2"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="36_ecbplus_evac"><source m_id="3"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="36_ecbplus_ruin"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="36_ecbplus_br"><source m_id="5"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="36_ecbplus_army"><source m_id="6"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="36_ecbplus_flood"><source m_id="8"/><target m_id="15"/></CROSS_DOC_COREF>
</Relations>
</Document>
