{# The front of a card or a token: one of the files in styles/.

   To change a part of it, save this as templates/cards/front.xml in your game, and override any of the blocks:

     {% extends "built-in/cards/front.xml" %}
     {% block top_right %}<text size="14" bold="yes">{{ card.column("Level") }}</text>{% endblock %}
#}
{% extends "cards/styles/" ~ style ~ ".xml" %}
