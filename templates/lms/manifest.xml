<?xml version="1.0" encoding="UTF-8"?>
<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="manifest">
  <metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>
  <organizations/>
  <resources>
    <resource identifier="test" type="imsqti_test_xmlv2p1" href="test.xml">
      <file href="test.xml"/>
<% for name in items %>
      <dependency identifierref="<< name >>"/>
<% endfor %>
    </resource>
<% for name in items %>
    <resource identifier="<< name >>" type="imsqti_item_xmlv2p1" href="<< name >>.xml"><file href="<< name >>.xml"/><% for image in items[name] %><file href="images/<< image >>"/><% endfor %></resource>
<% endfor %>
  </resources>
</manifest>
