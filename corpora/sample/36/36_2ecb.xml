<Document doc_name="36_2ecb.xml">
<token t_id="1" sentence="0" number="0">Tarnwick</token>
<token t_id="2" sentence="0" number="1">library</token>
<token t_id="3" sentence="0" number="2">gutted</token>
<token t_id="4" sentence="0" number="3">by</token>
<token t_id="5" sentence="0" number="4">blaze</token>
<token t_id="6" sentence="1" number="0">Rare</token>
<token t_id="7" sentence="1" number="1">books</token>
<token t_id="8" sentence="1" number="2">were</token>
<token t_id="9" sentence="1" number="3">rescued</token>
<token t_id="10" sentence="1" number="4">by</token>
<token t_id="11" sentence="1" number="5">firefighters</token>
<token t_id="12" sentence="1" number="6">,</token>
<token t_id="13" sentence="1" number="7">the</token>
<token t_id="14" sentence="1" number="8">mayor</token>
<token t_id="15" sentence="1" number="9">said</token>
<token t_id="16" sentence="1" number="10">.</token>
<Markables>
<LOC_GEO m_id="1"><token_anchor t_id="1"/></LOC_GEO>
<LOC_GEO m_id="2"><token_anchor t_id="2"/></LOC_GEO>
<ACTION_OCCURRENCE m_id="3"><token_anchor t_id="3"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="5"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="5"><token_anchor t_id="6"/><token_anchor t_id="7"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="6"><token_anchor t_id="9"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="7"><token_anchor t_id="11"/></HUMAN_PART_PER>
<HUMAN_PART_PER m_id="8"><token_anchor t_id="13"/><token_anchor t_id="14"/></HUMAN_PART_PER>
<ACTION_REPORTING m_id="9"><token_anchor t_id="15"/></ACTION_REPORTING>
<LOC_GEO m_id="10" instance_id="36_ecb_town"/>
<LOC_GEO m_id="11" instance_id="36_ecb_lib"/>
<ACTION_OCCURRENCE m_id="12" instance_id="36_ecb_ruin"/>
<ACTION_OCCURRENCE m_id="13" instance_id="36_ecb_fire"/>
<NON_HUMAN_PART m_id="14" instance_id="36_ecb_books"/>
<ACTION_OCCURRENCE m_id="15" instance_id="36_ecb_save"/>
<HUMAN_PART_PER m_id="16" instance_id="36_ecb_ff"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="36_ecb_town"><source m_id="1"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="36_ecb_lib"><source m_id="2"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="36_ecb_ruin"><source m_id="3"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="36_ecb_fire"><source m_id="4"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="36_ecb_books"><source m_id="5"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="36_ecb_save"><source m_id="6"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="7" note="36_ecb_ff"><source m_id="7"/><target m_id="16"/></CROSS_DOC_COREF>
</Relations>
</Document>
