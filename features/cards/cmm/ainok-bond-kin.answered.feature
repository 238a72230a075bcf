Feature: Ainok Bond-Kin

  @answered @model-labelled @proves:ainok-bond-kin
  Scenario: Alice cannot use outlast of Ainok Bond-Kin because of cost
    Given Alice controls "Ainok Bond-Kin", "Plains"
    Then Alice cannot use outlast of "Ainok Bond-Kin" because of cost

  @answered @model-labelled @proves:ainok-bond-kin
  Scenario: Alice can use outlast of Ainok Bond-Kin
    Given Alice controls "Ainok Bond-Kin", 2 "Plains"
    Then Alice can use outlast of "Ainok Bond-Kin"

  @answered @model-labelled @proves:ainok-bond-kin
  Scenario: Scathe Zombies has first strike
    Given Alice controls "Ainok Bond-Kin", "Scathe Zombies"
    And "Scathe Zombies" has 1 +1/+1 counter
    Then "Scathe Zombies" has first strike

  @answered @model-labelled @proves:ainok-bond-kin
  Scenario: Scathe Zombies does not have first strike
    Given Alice controls "Ainok Bond-Kin", "Scathe Zombies"
    And "Scathe Zombies" has 1 charge counter
    Then "Scathe Zombies" does not have first strike

  @answered @model-labelled @proves:ainok-bond-kin
  Scenario: Grizzly Bears does not have first strike
    Given Alice controls "Ainok Bond-Kin"
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 3 +1/+1 counters
    Then "Grizzly Bears" does not have first strike

  @answered @model-labelled @proves:ainok-bond-kin
  Scenario: Firdoch Core does not have first strike
    Given Alice controls "Ainok Bond-Kin", "Firdoch Core"
    And "Firdoch Core" has 2 +1/+1 counters
    Then "Firdoch Core" does not have first strike
