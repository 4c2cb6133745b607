<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="vault" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="vault.png" width="128" height="16"/>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="cover" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
