<Document doc_name="2_3ecb.xml">
<token t_id="1" sentence="0" number="0">Pavel</token>
<token t_id="2" sentence="0" number="1">Oriel</token>
<token t_id="3" sentence="0" number="2">was</token>
<token t_id="4" sentence="0" number="3">fired</token>
<token t_id="5" sentence="0" number="4">by</token>
<token t_id="6" sentence="0" number="5">the</token>
<token t_id="7" sentence="0" number="6">Dunmere</token>
<token t_id="8" sentence="0" number="7">Otters</token>
<token t_id="9" sentence="0" number="8">on</token>
<token t_id="10" sentence="0" number="9">Sunday</token>
<token t_id="11" sentence="0" number="10">.</token>
<token t_id="12" sentence="1" number="0">Hockey</token>
<token t_id="13" sentence="1" number="1">fans</token>
<token t_id="14" sentence="1" number="2">had</token>
<token t_id="15" sentence="1" number="3">demanded</token>
<token t_id="16" sentence="1" number="4">his</token>
<token t_id="17" sentence="1" number="5">dismissal</token>
<token t_id="18" sentence="1" number="6">.</token>
<Markables>
<HUMAN_PART_PER m_id="1"><token_anchor t_id="1"/><token_anchor t_id="2"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="4"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="3"><token_anchor t_id="6"/><token_anchor t_id="7"/><token_anchor t_id="8"/></HUMAN_PART_ORG>
<TIME_DATE m_id="4"><token_anchor t_id="9"/><token_anchor t_id="10"/></TIME_DATE>
<HUMAN_PART_PER m_id="5"><token_anchor t_id="12"/><token_anchor t_id="13"/></HUMAN_PART_PER>
<ACTION_REPORTING m_id="6"><token_anchor t_id="15"/></ACTION_REPORTING>
<HUMAN_PART_PER m_id="7"><token_anchor t_id="16"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="8"><token_anchor t_id="17"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="9" instance_id="2_ecb_coach"/>
<ACTION_OCCURRENCE m_id="10" instance_id="2_ecb_fire"/>
<HUMAN_PART_ORG m_id="11" instance_id="2_ecb_team"/>
<TIME_DATE m_id="12" instance_id="2_ecb_sun"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="2_ecb_coach"><source m_id="1"/><source m_id="7"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="2_ecb_fire"><source m_id="2"/><source m_id="8"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="2_ecb_team"><source m_id="3"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="2_ecb_sun"><source m_id="4"/><target m_id="12"/></CROSS_DOC_COREF>
</Relations>
</Document>
