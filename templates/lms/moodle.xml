<% macro html(tag, content) %>
    << "<" | safe >><< tag >> format="html">
      <text><< content.text >></text>
<% for name, data in content.files %>
      <file name="<< name >>" path="/" encoding="base64"><< data | safe >></file>
<% endfor %>
    </<< tag >><< ">" | safe >>
<% endmacro %>
<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<% for category in categories %>
  <question type="category">
    <category><text><< category.path >></text></category>
  </question>
<% for question in category.questions %>
  <question type="<< question.type >>">
    <name><text><< category.name >> (<< loop.index >>)</text></name>
<< html("questiontext", question.text) >><< html("generalfeedback", question.feedback) >>
<%- if question.type == "essay" %>
    <defaultgrade><< question.points | number >></defaultgrade>
    <responseformat>editor</responseformat>
    <responserequired>1</responserequired>
    <responsefieldlines>10</responsefieldlines>
    <attachments>0</attachments>
<< html("graderinfo", question.rubric) >>    <responsetemplate format="html"><text></text></responsetemplate>
<% endif %>
    <penalty>0</penalty>
  </question>
<% endfor %>
<% endfor %>
</quiz>
