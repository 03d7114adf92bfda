<!-- Unity reads a link.xml only under Assets, so copy this one there. It keeps what Newtonsoft.Json reaches by reflection. -->
<linker>
  <assembly fullname="Battleship.Client" preserve="all" />
  <assembly fullname="Newtonsoft.Json" preserve="all" />
</linker>
