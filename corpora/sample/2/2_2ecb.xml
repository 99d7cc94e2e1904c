<Document doc_name="2_2ecb.xml">
<token t_id="1" sentence="0" number="0">Otters</token>
<token t_id="2" sentence="0" number="1">dismiss</token>
<token t_id="3" sentence="0" number="2">hockey</token>
<token t_id="4" sentence="0" number="3">coach</token>
<token t_id="5" sentence="0" number="4">Oriel</token>
<token t_id="6" sentence="0" number="5">after</token>
<token t_id="7" sentence="0" number="6">nine</token>
<token t_id="8" sentence="0" number="7">defeats</token>
<token t_id="9" sentence="1" number="0">The</token>
<token t_id="10" sentence="1" number="1">Dunmere</token>
<token t_id="11" sentence="1" number="2">club</token>
<token t_id="12" sentence="1" number="3">thanked</token>
<token t_id="13" sentence="1" number="4">him</token>
<token t_id="14" sentence="1" number="5">in</token>
<token t_id="15" sentence="1" number="6">a</token>
<token t_id="16" sentence="1" number="7">statement</token>
<token t_id="17" sentence="1" number="8">.</token>
<Markables>
<HUMAN_PART_ORG m_id="1"><token_anchor t_id="1"/></HUMAN_PART_ORG>
<ACTION_OCCURRENCE m_id="2"><token_anchor t_id="2"/></ACTION_OCCURRENCE>
<HUMAN_PART_PER m_id="3"><token_anchor t_id="3"/><token_anchor t_id="4"/><token_anchor t_id="5"/></HUMAN_PART_PER>
<ACTION_OCCURRENCE m_id="4"><token_anchor t_id="8"/></ACTION_OCCURRENCE>
<HUMAN_PART_ORG m_id="5"><token_anchor t_id="9"/><token_anchor t_id="10"/><token_anchor t_id="11"/></HUMAN_PART_ORG>
<ACTION_REPORTING m_id="6"><token_anchor t_id="12"/></ACTION_REPORTING>
<HUMAN_PART_PER m_id="7"><token_anchor t_id="13"/></HUMAN_PART_PER>
<HUMAN_PART_ORG m_id="8" instance_id="2_ecb_team"/>
<ACTION_OCCURRENCE m_id="9" instance_id="2_ecb_fire"/>
<HUMAN_PART_PER m_id="10" instance_id="2_ecb_coach"/>
<ACTION_OCCURRENCE m_id="11" instance_id="2_ecb_lose"/>
</Markables>
<Relations>
<CROSS_DOC_COREF r_id="1" note="2_ecb_team"><source m_id="1"/><source m_id="5"/><target m_id="8"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="2" note="2_ecb_fire"><source m_id="2"/><target m_id="9"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="3" note="2_ecb_coach"><source m_id="3"/><source m_id="7"/><target m_id="10"/></CROSS_DOC_COREF>
<CROSS_DOC_COREF r_id="4" note="2_ecb_lose"><source m_id="4"/><target m_id="11"/></CROSS_DOC_COREF>
</Relations>
</Document>
