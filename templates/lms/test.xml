<% from "text.html" import rich %>
<% macro exercise(pool, first) %>
    <assessmentSection identifier="exercise<< pool.number >>" title="<< pool.name >>" visible="true">
      <selection select="1"/>
<% if first and cover.instructions %>
      <rubricBlock view="candidate"><div><< rich(cover.instructions) >></div></rubricBlock>
<% endif %>
<% for _ in pool.variants %>
      <assessmentItemRef identifier="exercise<< pool.number >>_variant<< loop.index >>" href="exercise<< pool.number >>_variant<< loop.index >>.xml"/>
<% endfor %>
    </assessmentSection>
<% endmacro %>
<?xml version="1.0" encoding="UTF-8"?>
<assessmentTest xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" identifier="test" title="<< cover.title | plain >>">
  <outcomeDeclaration identifier="SCORE" cardinality="single" baseType="float"/>
  <testPart identifier="sheet" navigationMode="nonlinear" submissionMode="simultaneous">
<% for pick, pools in slots %>
<% set first = loop.first %>
<% if pick < pools | length %>
    <assessmentSection identifier="pick<< loop.index >>" title="<< cover.title | plain >>" visible="false">
      <selection select="<< pick >>"/>
<% for pool in pools %><< exercise(pool, first) >><% endfor %>
    </assessmentSection>
<% else %>
<% for pool in pools %><< exercise(pool, first and loop.first) >><% endfor %>
<% endif %>
<% endfor %>
  </testPart>
  <outcomeProcessing><setOutcomeValue identifier="SCORE"><sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue></outcomeProcessing>
</assessmentTest>
