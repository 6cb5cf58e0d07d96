<?xml version="1.0" encoding="UTF-8"?>
<quiz xmlns="http://canvas.instructure.com/xsd/cccv1p0" identifier="<< name >>">
  <title><< cover.title | plain >></title>
  <description><< instructions >></description>
  <quiz_type>assignment</quiz_type>
  <points_possible><< points | number >></points_possible>
  <shuffle_answers>false</shuffle_answers>
  <allowed_attempts>1</allowed_attempts>
  <hide_results>always</hide_results>
  <available>false</available>
</quiz>
