@proves:authority-of-the-consuls
Feature: Authority of the Consuls

  Scenario: An opponent's creature enters tapped and gives one life
    Given it is Bob's precombat main phase
    And Alice controls "Authority of the Consuls"
    And Bob has "Grizzly Bears", "Mox Jet" in hand
    And Bob has {C}{G} in his mana pool
    When Bob casts "Grizzly Bears"
    And the stack resolves
    And Bob casts "Mox Jet"
    And the stack resolves
    Then "Grizzly Bears" is tapped
    And "Mox Jet" is untapped
    And Alice has 21 life
    And Bob has 20 life

  Scenario: Its controller's creatures are unaffected
    Given Alice controls "Authority of the Consuls"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And Alice has 20 life

  Scenario: Each token counts
    Given it is Bob's precombat main phase
    And Alice controls "Authority of the Consuls"
    And Bob has "Servo Exhibition" in hand
    And Bob has {C}{W} in his mana pool
    When Bob casts "Servo Exhibition"
    And the stack resolves
    Then Bob controls 2 tapped "Servo"
    And Alice has 22 life

  @cr:614.12
  Scenario: A Clone of a creature enters tapped, and an uncrewed Vehicle does not
    Given it is Bob's precombat main phase
    And Alice controls "Authority of the Consuls", "Grizzly Bears"
    And Bob has "Clone", "Sky Skiff" in hand
    And Bob has {C}{C}{C}{C}{C}{U} in his mana pool
    When Bob casts "Clone"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob casts "Sky Skiff"
    And the stack resolves
    Then Bob controls tapped "Grizzly Bears", untapped "Sky Skiff"
    And Alice has 21 life

  Scenario: Entering tapped is not becoming tapped
    Given it is Bob's precombat main phase
    And Alice controls "Authority of the Consuls"
    And Bob has "Night Market Lookout" in hand
    And Bob has {B} in his mana pool
    When Bob casts "Night Market Lookout"
    And the stack resolves
    Then "Night Market Lookout" is tapped
    And Alice has 21 life
    And Bob has 20 life

  Scenario: A land that enters as a creature enters tapped
    Given it is Bob's precombat main phase
    And Alice controls "Authority of the Consuls", "Living Lands"
    And Bob has "Forest" in hand
    When Bob plays "Forest"
    And the stack resolves
    Then "Forest" is tapped
    And Alice has 21 life

  Scenario: Who will control the creature matters, not who owns it
    Given it is Bob's precombat main phase
    And Alice controls "Authority of the Consuls"
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Animate Dead" in hand
    And Bob has {C}{B} in his mana pool
    When Bob casts "Animate Dead" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls tapped "Grizzly Bears"
    And Alice has 21 life

  @proves:authority-of-the-consuls @cr:614.1d
  Scenario: The creature is tapped before any trigger resolves
    Given Bob controls "Authority of the Consuls"
    And Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the top of the stack resolves
    Then "Grizzly Bears" is tapped
    And the stack is "Authority of the Consuls"
