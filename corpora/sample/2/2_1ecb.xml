<Document doc_name="2_1ecb.xml">
<token t_id="1" sentence="0" number="0">The</token>
<token t_id="2" sentence="0" number="1">Dunmere</token>
<token t_id="3" sentence="0" number="2">Otters</token>
<token t_id="4" sentence="0" number="3">fired</token>
<token t_id="5" sentence="0" number="4">coach</token>
<token t_id="6" sentence="0" number="5">Pavel</token>
<token t_id="7" sentence="0" number="6">Oriel</token>
<token t_id="8" sentence="0" number="7">on</token>
<token t_id="9" sentence="0" number="8">Sunday</token>
<token t_id="10" sentence="0" number="9">.</token>
<token t_id="11" sentence="1" number="0">Oriel</token>
<token t_id="12" sentence="1" number="1">had</token>
<token t_id="13" sentence="1" number="2">lost</token>
<token t_id="14" sentence="1" number="3">nine</token>
<token t_id="15" sentence="1" number="4">hockey</token>
<token t_id="16" sentence="1" number="5">games</token>
<token t_id="17" sentence="1" number="6">in</token>
<token t_id="18" sentence="1" number="7">a</token>
<token t_id="19" sentence="1" number="8">row</token>
<token t_id="20" sentence="1" number="9">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="1"/><token_anchor t_id="2"/><token_anchor t_id="3"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="4"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="3"><token_anchor t_id="5"/><token_anchor t_id="6"/><token_anchor t_id="7"/></HUMAN_PART_PER>
<TIME_DATE m_id="4"><token_anchor t_id="8"/><token_anchor t_id="9"/></TIME_DATE>
<HUMAN_PART_PER m_id="5"><token_anchor t_id="11"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="6"><token_anchor t_id="13"/></ACTION_OCCURRENCE>
<NON_HUMAN_PART m_id="7"><token_anchor t_id="14"/><token_anchor t_id="15"/><token_anchor t_id="16"/></NON_HUMAN_PART>
<HUMAN_PART_ORG m_id="8" instance_id="2_ecb_team"/>
<ACTION_OCCURRENCE m_id="9" instance_id="2_ecb_fire"/>
<HUMAN_PART_PER m_id="10" instance_id="2_ecb_coach"/>
<TIME_DATE m_id="11" instance_id="2_ecb_sun"/>
<ACTION_OCCURRENCE m_id="12" instance_id="2_ecb_lose"/>
<NON_HUMAN_PART m_id="13" instance_id="2_ecb_games"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="2_ecb_team"><source m_id="1"/><target m_id="8"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="2_ecb_fire"><source m_id="2"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="2_ecb_coach"><source m_id="3"/><source m_id="5"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="2_ecb_sun"><source m_id="4"/><target m_id="11"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="5" note="2_ecb_lose"><source m_id="6"/><target m_id="12"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="6" note="2_ecb_games"><source m_id="7"/><target m_id="13"/></CROSS_DOC_COREF>
</Relations>
</Document>
