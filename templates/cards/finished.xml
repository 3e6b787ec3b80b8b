{# A finished picture of a whole front or back, which is never cropped. Given: slot.art, bleed (its own), width, height. #}
<face width="{{ width }}" height="{{ height }}" bleed="{{ bleed }}">
  <box margin="{{ -bleed }}"><picture src="{{ slot.art }}" fit="{{ 'stretch' if bleed else 'contain' }}"/></box>
</face>
