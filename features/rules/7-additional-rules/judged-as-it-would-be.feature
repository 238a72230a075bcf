Feature: An object is judged as it would be

  @cr:614.12 @cr:702.136a
  Scenario: An ability that a permanent is granted works as it enters
    Given Alice controls "Rhythm of the Wild", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice will answer "may" with yes
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:708.4
  Scenario: A permission to cast spells takes in a land card that is cast face down
    Given the card:
      """
      CARD Test Digger
      COST 0
      TYPE Artifact
      STATIC
        may-play you, in(graveyard, of: you), spells-only
      END
      """
    And Alice controls "Test Digger", 3 "Forest"
    And Alice has "Zoetic Cavern" as "hollow" in graveyard
    When Alice casts "hollow" using morph
    And the stack resolves
    Then "hollow" is 2/2
