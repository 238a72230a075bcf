Feature: Kitsa, Otterball Elite

  @proves:kitsa-otterball-elite
  Scenario: An opponent's sorcery can't be copied
    Given it is Bob's precombat main phase
    And Alice controls "Kitsa, Otterball Elite", 2 "Island"
    And "Kitsa, Otterball Elite" has 2 +1/+1 counters
    And Bob controls 3 "Island"
    And Bob has "Divination" in hand
    When Bob casts "Divination"
    Then Alice cannot activate ability 2 of "Kitsa, Otterball Elite" targeting "Divination" because of target
