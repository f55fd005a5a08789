<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="renamed.png">
  <SubTexture name="cars/Red Car.png" x="0" y="0" width="3" height="2"/>
  <SubTexture name="turned.png" x="4" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="-2" frameWidth="5" frameHeight="4"/>
  <sprite n="dot" x="1" y="5" w="1" h="1" oX="1" oY="0" oW="2" oH="1"/>
</TextureAtlas>
