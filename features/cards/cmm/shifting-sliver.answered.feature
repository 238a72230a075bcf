Feature: Shifting Sliver

  @answered @model-labelled @proves:shifting-sliver
  Scenario: After Alice attacks with Shifting Sliver, Hill Giant, Savannah Lions, Bob can block Hill Giant with Grizzly Bears
    Given Alice controls "Shifting Sliver", "Hill Giant", "Savannah Lions"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Shifting Sliver", "Hill Giant", "Savannah Lions"
    Then Bob cannot block "Shifting Sliver" with "Grizzly Bears"
    And Bob can block "Hill Giant" with "Grizzly Bears"

  @answered @model-labelled @proves:shifting-sliver
  Scenario: After Bob attacks Garruk Wildspeaker with Metallic Sliver, Alice can block Metallic Sliver with Shifting Sliver
    Given it is Bob's precombat main phase
    And Alice controls "Shifting Sliver", "Garruk Wildspeaker"
    And Bob controls "Metallic Sliver"
    When Bob attacks "Garruk Wildspeaker" with "Metallic Sliver"
    Then Alice can block "Metallic Sliver" with "Shifting Sliver"
