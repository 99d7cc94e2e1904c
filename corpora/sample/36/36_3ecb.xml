<Document doc_name="36_3ecb.xml">
<token t_id="1" sentence="0" number="0">Police</token>
<token t_id="2" sentence="0" number="1">are</token>
<token t_id="3" sentence="0" number="2">investigating</token>
<token t_id="4" sentence="0" number="3">the</token>
<token t_id="5" sentence="0" number="4">fire</token>
<token t_id="6" sentence="0" number="5">that</token>
<token t_id="7" sentence="0" number="6">destroyed</token>
<token t_id="8" sentence="0" number="7">the</token>
<token t_id="9" sentence="0" number="8">library</token>
<token t_id="10" sentence="0" number="9">in</token>
<token t_id="11" sentence="0" number="10">Tarnwick</token>
<token t_id="12" sentence="0" number="11">.</token>
<token t_id="13" sentence="1" number="0">The</token>
<token t_id="14" sentence="1" number="1">blaze</token>
<token t_id="15" sentence="1" number="2">began</token>
<token t_id="16" sentence="1" number="3">on</token>
<token t_id="17" sentence="1" number="4">Wednesday</token>
<token t_id="18" sentence="1" number="5">among</token>
<token t_id="19" sentence="1" number="6">the</token>
<token t_id="20" sentence="1" number="7">rare</token>
<token t_id="21" sentence="1" number="8">books</token>
<token t_id="22" sentence="1" number="9">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="1"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="3"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="3"><token_anchor t_id="5"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="7"/></ACTION_OCCURRENCE>
<LOC_GEO m_id="5"><token_anchor t_id="8"/><token_anchor t_id="9"/></LOC_GEO>
<LOC_GEO m_id="6"><token_anchor t_id="10"/><token_anchor t_id="11"/></LOC_GEO>
<ACTION_OCCURRENCE m_id="7"><token_anchor t_id="14"/></ACTION_OCCURRENCE>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="15"/></ACTION_OCCURRENCE>
<TIME_DATE m_id="9"><token_anchor t_id="16"/><token_anchor t_id="17"/></TIME_DATE>
<NON_HUMAN_PART m_id="10"><token_anchor t_id="19"/><token_anchor t_id="20"/><token_anchor t_id="21"/></NON_HUMAN_PART>
<ACTION_OCCURRENCE m_id="11" instance_id="36_ecb_fire"/>
<ACTION_OCCURRENCE m_id="12" instance_id="36_ecb_ruin"/>
<LOC_GEO m_id="13" instance_id="36_ecb_lib"/>
<LOC_GEO m_id="14" instance_id="36_ecb_town"/>
<TIME_DATE m_id="15" instance_id="36_ecb_wed"/>
<NON_HUMAN_PART m_id="16" instance_id="36_ecb_books"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="36_ecb_fire"><source m_id="3"/><source m_id="7"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="36_ecb_ruin"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="36_ecb_lib"><source m_id="5"/><target m_id="13"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="36_ecb_town"><source m_id="6"/><target m_id="14"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="36_ecb_wed"><source m_id="9"/><target m_id="15"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="36_ecb_books"><source m_id="10"/><target m_id="16"/></CROSS_DOC_COREF>
</Relations>
</Document>
