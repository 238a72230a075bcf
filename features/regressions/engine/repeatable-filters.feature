Feature: Mana abilities that cost mana and can be used again and again

  Background:
    Given the card:
      """
      CARD Test Spring
      COST 0
      TYPE Artifact
      ACTIVATED {G}
        add-any-color you, 4, each
      END
      """
    And Alice controls "Test Spring", 2 "Island"
    And Alice has "Ancient Brontodon" in hand

  Scenario: One can't pay for its own first use
    Then Alice cannot cast "Ancient Brontodon" because of cost

  Scenario: One mana of the right color starts it
    Given Alice controls "Forest"
    Then Alice can cast "Ancient Brontodon"
