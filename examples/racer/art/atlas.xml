<TextureAtlas imagePath="atlas.png">
  <SubTexture name="logo" x="0" y="0" width="218" height="52"/>
  <SubTexture name="small_logo" x="0" y="54" width="130" height="31"/>
  <SubTexture name="chief" x="132" y="54" width="28" height="28"/>
  <SubTexture name="puff" x="162" y="54" width="16" height="16"/>
  <SubTexture name="skid" x="180" y="54" width="8" height="14"/>
  <SubTexture name="flame" x="190" y="54" width="18" height="10"/>
</TextureAtlas>
