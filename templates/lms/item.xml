<% from "text.html" import rich %>
<% from "questions.html" import statement, number_instructions, ask, hint, answer_space, solution, rubric %>
<% macro text_entry(id, length) %><textEntryInteraction responseIdentifier="<< id >>" expectedLength="<< length >>"/><% endmacro %>
<% macro add_score(points) %><setOutcomeValue identifier="SCORE"><sum><variable identifier="SCORE"/><baseValue baseType="float"><< points | number >></baseValue></sum></setOutcomeValue><% endmacro %>
<% macro add_feedback(id) %><setOutcomeValue identifier="FEEDBACK"><multiple><variable identifier="FEEDBACK"/><baseValue baseType="identifier"><< id >></baseValue></multiple></setOutcomeValue><% endmacro %>
<% macro match_condition(gap, id, entry, option) %>
<% if gap is NumberGap %><% set tolerance = entry.answer | tolerance %><equal toleranceMode="absolute" tolerance="<< tolerance >> << tolerance >>"><baseValue baseType="float"><< entry.answer | midpoint >></baseValue><variable identifier="<< id >>"/></equal>
<%- elif gap is WordGap %><stringMatch caseSensitive="<< "true" if gap.keep_case else "false" >>"><variable identifier="<< id >>"/><baseValue baseType="string"><< entry.answer >></baseValue></stringMatch>
<%- elif gap.many %><member><baseValue baseType="identifier"><< option >></baseValue><variable identifier="<< id >>"/></member>
<%- else %><match><baseValue baseType="identifier"><< option >></baseValue><variable identifier="<< id >>"/></match>
<%- endif %>
<% endmacro %>
<?xml version="1.0" encoding="UTF-8"?>
<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" identifier="<< name >>" title="<< pool.name >>" xml:lang="<< section.language >>" adaptive="false" timeDependent="false">
<% for part in parts %>
<% for gap in part.gaps %>
<% set id = "R" ~ part.question.label ~ "_" ~ loop.index %>
<% if gap is ChoiceGap %>
  <responseDeclaration identifier="<< id >>" cardinality="<< "multiple" if gap.many else "single" >>" baseType="identifier">
    <correctResponse><% for entry in gap.answers %><% if entry.credit > 0 and (gap.many or entry is sameas (gap.answers | selectattr("credit") | first)) %><value><< id >>_<< loop.index >></value><% endif %><% endfor %></correctResponse>
<% if gap.many %>
    <mapping defaultValue="0" lowerBound="0"><% for entry in gap.answers %><mapEntry mapKey="<< id >>_<< loop.index >>" mappedValue="<< (entry.credit * part.points_per_gap) | number >>"/><% endfor %></mapping>
<% endif %>
  </responseDeclaration>
<% else %>
  <responseDeclaration identifier="<< id >>" cardinality="single" baseType="<< "float" if gap is NumberGap else "string" >>"><correctResponse><value><< gap.answers[0].answer | midpoint if gap is NumberGap else gap.answers[0].answer >></value></correctResponse></responseDeclaration>
<% endif %>
<% else %>
  <responseDeclaration identifier="R<< part.question.label >>" cardinality="single" baseType="string"/>
<% endfor %>
<% endfor %>
  <outcomeDeclaration identifier="SCORE" cardinality="single" baseType="float"><defaultValue><value>0</value></defaultValue></outcomeDeclaration>
  <outcomeDeclaration identifier="MAXSCORE" cardinality="single" baseType="float"><defaultValue><value><< section.points | number >></value></defaultValue></outcomeDeclaration>
  <outcomeDeclaration identifier="FEEDBACK" cardinality="multiple" baseType="identifier"/>
  <itemBody>
    << statement(section) >>
<% if parts | selectattr("gaps") | map(attribute="gaps.0") | select("NumberGap") | list %>
    << number_instructions(section, pool) >>
<% endif %>
<% for part in parts %>
<% set question, id = part.question, "R" ~ part.question.label %>
    << ask(question) >>
<% if not part.gaps %>
    << hint(question) >><extendedTextInteraction responseIdentifier="<< id >>" expectedLines="5"/>
    <rubricBlock view="scorer"><div><< rich(question.key.answer) >></div><< rubric(question) >></rubricBlock>
<% elif question.field is Options %>
    << hint(question) >><choiceInteraction responseIdentifier="<< id >>_1" shuffle="false" maxChoices="<< 0 if question.field.many else 1 >>">
<% for entry in part.gaps[0].answers %>
      <simpleChoice identifier="<< id >>_1_<< loop.index >>"><< rich(entry.answer) >></simpleChoice>
<% endfor %>
    </choiceInteraction>
<% else %>
<% set inputs = namespace(gaps=[]) %>
<% for gap in part.gaps %><% set inputs.gaps = inputs.gaps + [text_entry(id ~ "_" ~ loop.index, 10 if gap is NumberGap else 25)] %><% endfor %>
    << answer_space(question, inputs.gaps) >>
<% endif %>
<% endfor %>
  </itemBody>
  <responseProcessing>
    <setOutcomeValue identifier="SCORE"><baseValue baseType="float">0</baseValue></setOutcomeValue>
    <setOutcomeValue identifier="FEEDBACK"><multiple><baseValue baseType="identifier">SOLUTION</baseValue></multiple></setOutcomeValue>
<% for part in parts %>
<% for gap in part.gaps %>
<% set id = "R" ~ part.question.label ~ "_" ~ loop.index %>
<% if gap is ChoiceGap and gap.many %>
    <setOutcomeValue identifier="SCORE"><sum><variable identifier="SCORE"/><mapResponse identifier="<< id >>"/></sum></setOutcomeValue>
<% for entry in gap.answers %><% if entry.message %>
    <responseCondition><responseIf><< match_condition(gap, id, entry, id ~ "_" ~ loop.index) >><< add_feedback("F" ~ id ~ "_" ~ loop.index) >></responseIf></responseCondition>
<% endif %><% endfor %>
<% else %>
    <responseCondition>
<% for entry in gap.answers %>
      <% if loop.first %><responseIf><% else %><responseElseIf><% endif %><< match_condition(gap, id, entry, id ~ "_" ~ loop.index) >><< add_score(entry.credit * part.points_per_gap) >><% if entry.message %><< add_feedback("F" ~ id ~ "_" ~ loop.index) >><% endif %><% if loop.first %></responseIf><% else %></responseElseIf><% endif +%>
<% endfor %>
    </responseCondition>
<% endif %>
<% endfor %>
<% endfor %>
  </responseProcessing>
<% for part in parts %>
<% set prompt = ask(part.question) %>
<% for gap in part.gaps %>
<% set id = "FR" ~ part.question.label ~ "_" ~ loop.index %>
<% for entry in gap.answers %><% if entry.message %>
  <modalFeedback outcomeIdentifier="FEEDBACK" identifier="<< id >>_<< loop.index >>" showHide="show"><< prompt >><div><< rich(entry.message) >></div></modalFeedback>
<% endif %><% endfor %>
<% endfor %>
<% endfor %>
  <modalFeedback outcomeIdentifier="FEEDBACK" identifier="SOLUTION" showHide="show"><% for part in parts %><< solution(section, part.question) >><% endfor %></modalFeedback>
</assessmentItem>
