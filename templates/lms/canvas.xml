<% macro field(label, entry) %><qtimetadatafield><fieldlabel><< label >></fieldlabel><fieldentry><< entry >></fieldentry></qtimetadatafield><% endmacro %>
<% macro material(html) %><material><mattext texttype="text/html"><< html >></mattext></material><% endmacro %>
<% macro feedback(id, html) %><itemfeedback ident="<< id >>"><flow_mat><< material(html) >></flow_mat></itemfeedback><% endmacro %>
<% macro full_score(condition) %><respcondition continue="No"><conditionvar><< condition >></conditionvar><setvar varname="SCORE" action="Set">100</setvar></respcondition><% endmacro %>
<% macro equals(value) %><varequal respident="response1"><< value >></varequal><% endmacro %>
<% macro within(span) %><or><< equals(((span.low + span.high) / 2) | number) >><and><vargte respident="response1"><< span.low | number >></vargte><varlte respident="response1"><< span.high | number >></varlte></and></or><% endmacro %>
<% macro exact_selection(options) %><and><% for option in options %><% if option.is_correct %><< equals(1000 + loop.index) >><% else %><not><< equals(1000 + loop.index) >></not><% endif %><% endfor %></and><% endmacro %>
<% macro any_of(words) %><% for word in words %><< equals(word) >><% endfor %><% endmacro %>
<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="<< name >>" title="<< cover.title | plain >>">
<section ident="root_section">
<% for group in groups %>
<% set id = name ~ "_group" ~ loop.index %>
  <section ident="<< id >>" title="<< group.title >>">
    <selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item><< group.points | number >></points_per_item></selection_extension></selection></selection_ordering>
<% for item in group.items %>
    <item ident="<< id >>_variant<< loop.index >>" title="<< group.title >> (<< loop.index >>)">
      <itemmetadata><qtimetadata><< field("question_type", item.type) >><< field("points_possible", group.points | number) >></qtimetadata></itemmetadata>
      <presentation>
        << material(item.html) >>
<% if item.options %>
        <response_lid ident="response1" rcardinality="<< "Multiple" if item.type == "multiple_answers_question" else "Single" >>"><render_choice><% for option in item.options %><response_label ident="<< 1000 + loop.index >>"><< material(option.html) >></response_label><% endfor %></render_choice></response_lid>
<% else %>
        <response_str ident="response1" rcardinality="Single"><render_fib<% if item.type == "numerical_question" %> fibtype="Decimal"<% endif %>><response_label ident="answer1"/></render_fib></response_str>
<% endif %>
      </presentation>
      <resprocessing>
        <outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
        <respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
<% for option in item.options %><% if option.feedback %>
        <respcondition continue="Yes"><conditionvar><< equals(1000 + loop.index) >></conditionvar><displayfeedback feedbacktype="Response" linkrefid="<< 1000 + loop.index >>_fb"/></respcondition>
<% endif %><% endfor %>
<% if item.type == "multiple_answers_question" %>
        << full_score(exact_selection(item.options)) >>
<% elif item.options %>
<% for option in item.options %><% if option.is_correct %>
        << full_score(equals(1000 + loop.index)) >>
<% endif %><% endfor %>
<% elif item.type == "numerical_question" %>
<% for span in item.correct_answers %>
        << full_score(within(span)) >>
<% endfor %>
<% elif item.correct_answers %>
        << full_score(any_of(item.correct_answers)) >>
<% endif %>
      </resprocessing>
      << feedback("general_fb", item.feedback) >>
<% for option in item.options %><% if option.feedback %>
      << feedback((1000 + loop.index) ~ "_fb", option.feedback) >>
<% endif %><% endfor %>
    </item>
<% endfor %>
  </section>
<% endfor %>
</section>
</assessment>
</questestinterop>
