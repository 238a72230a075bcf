Feature: Endrek Sahr, Master Breeder

  @answered @model-labelled @proves:endrek-sahr-master-breeder
  Scenario: After Alice casts Craw Wurm, Alice controls 6 Thrull Token
    Given Alice controls "Endrek Sahr, Master Breeder", 6 "Forest", "Feral Abomination"
    And Alice has "Craw Wurm" in hand
    Then Alice can cast "Craw Wurm"
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice has 1 "Endrek Sahr, Master Breeder" in graveyard
    And Alice's "Thrull Token" is 1/1
    And Alice's "Thrull Token" is black
    And Bob controls no "Thrull Token"
    And Alice controls 6 "Thrull Token"

  @answered @model-labelled @proves:endrek-sahr-master-breeder
  Scenario: After Alice casts Endrek Sahr, Master Breeder, Alice controls 1 Endrek Sahr, Master Breeder
    Given Alice controls 6 "Firdoch Core"
    And Alice has "Endrek Sahr, Master Breeder" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Endrek Sahr, Master Breeder"
    And the stack resolves
    Then Alice controls 1 "Endrek Sahr, Master Breeder"

  @answered @model-labelled @proves:endrek-sahr-master-breeder
  Scenario: After Alice casts Sky Skiff, Alice controls no Thrull Token
    Given Alice controls "Endrek Sahr, Master Breeder", 2 "Swamp"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice controls no "Thrull Token"

  @answered @model-labelled @proves:endrek-sahr-master-breeder
  Scenario: After Bob casts Grizzly Bears, Alice controls no Thrull Token
    Given it is Bob's precombat main phase
    And Alice controls "Endrek Sahr, Master Breeder"
    And Bob controls 2 "Forest"
    And Bob has "Grizzly Bears" in hand
    When Bob casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls no "Thrull Token"
