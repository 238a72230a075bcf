Feature: Mirri, Weatherlight Duelist

  @proves:mirri-weatherlight-duelist
  Scenario: An opponent whom she doesn't attack is limited too
    Given the players are Alice, Bob and Carol
    And Alice controls "Mirri, Weatherlight Duelist", "Craw Wurm"
    And Carol controls "Grizzly Bears", "Hill Giant"
    When Alice attacks Bob with "Mirri, Weatherlight Duelist"
    And Alice attacks Carol with "Craw Wurm"
    And the stack resolves
    Then Carol can block "Craw Wurm" with "Hill Giant"
    And Carol cannot block "Craw Wurm" with "Grizzly Bears", "Hill Giant"

  @proves:mirri-weatherlight-duelist
  Scenario: A defender who controls the ability is not limited by it
    Given the card:
      """
      CARD Test Mimicry
      COST 0
      TYPE Instant
      SPELL
        target $ability, ability-of(creature)
        copy-spell $ability
        counter $ability
      END
      """
    And Alice controls "Mirri, Weatherlight Duelist"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Bob has "Test Mimicry" in hand
    When Alice attacks with "Mirri, Weatherlight Duelist"
    And Bob casts "Test Mimicry" targeting "Mirri, Weatherlight Duelist"
    And the stack resolves
    Then Bob can block "Mirri, Weatherlight Duelist" with "Grizzly Bears", "Hill Giant"
