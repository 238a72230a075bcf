@proves:aetherstorm-roc
Feature: Aetherstorm Roc

  Scenario: Entering gives its controller 1 energy
    Given Alice has "Aetherstorm Roc" in hand
    And Alice has {C}{C}{W}{W} in her mana pool
    When Alice casts "Aetherstorm Roc"
    And the stack resolves
    Then Alice has 1 energy
    And Bob has 0 energy
    And "Aetherstorm Roc" has flying

  Scenario: Each of its controller's creatures gives energy, and nothing else does
    Given Alice controls "Aetherstorm Roc"
    And Alice has "Grizzly Bears", "Mox Jet" in hand
    And Bob has "Torrential Gearhulk" in hand
    And Alice has {C}{G} in her mana pool
    And Bob has {C}{C}{C}{C}{U}{U} in his mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Mox Jet"
    And the stack resolves
    And Bob casts "Torrential Gearhulk"
    And the stack resolves
    Then Alice has 1 energy
    And Bob has 0 energy

  Scenario: It counts itself even when it enters as a noncreature
    Given the card:
      """
      CARD Test Taxidermy
      COST 1
      TYPE Enchantment
      STATIC
        affect Bird, set-types([artifact])
      END
      """
    And Alice controls "Test Taxidermy"
    And Alice has "Aetherstorm Roc" in hand
    And Alice has {C}{C}{W}{W} in her mana pool
    When Alice casts "Aetherstorm Roc"
    And the stack resolves
    Then "Aetherstorm Roc" is not a creature
    And Alice has 1 energy

  @ruling
  Scenario: It sees a creature that enters together with it
    Given Alice has "Aetherstorm Roc", "Grizzly Bears" in graveyard
    And Alice controls 9 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    Then Alice has 2 energy

  @ruling
  Scenario: Paying grows it and taps a would-be blocker
    Given Alice controls "Aetherstorm Roc", "Grizzly Bears"
    And Bob controls "Wind Drake", "Hill Giant", "Sol Ring"
    And Alice has 3 energy
    When Alice attacks with "Aetherstorm Roc", "Grizzly Bears"
    Then Alice is asked "target" with options "Wind Drake", "Hill Giant"
    And Alice cannot answer "target" with "Wind Drake", "Hill Giant"
    When Alice answers "target" with "Wind Drake"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Aetherstorm Roc" has 1 +1/+1 counter
    And "Grizzly Bears" is 2/2
    And Alice has 1 energy
    And "Wind Drake" is tapped
    And "Hill Giant" is untapped
    And Bob cannot block "Aetherstorm Roc" with "Wind Drake"

  Scenario: Declining does neither
    Given Alice controls "Aetherstorm Roc"
    And Bob controls "Hill Giant"
    And Alice has 2 energy
    And Bob has 2 energy
    When Alice attacks with "Aetherstorm Roc"
    And Alice answers "target" with "Hill Giant"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And "Aetherstorm Roc" is 3/3
    And "Hill Giant" is untapped
    And Alice has 2 energy
    And it is Alice's declare attackers step

  @ruling
  Scenario: It can grow with no target
    Given Alice controls "Aetherstorm Roc"
    And Bob controls "Hill Giant"
    And Alice has 2 energy
    When Alice attacks with "Aetherstorm Roc"
    And Alice answers "target" with nothing
    And the stack resolves
    And Alice answers "may" with yes
    Then "Aetherstorm Roc" is 4/4
    And "Hill Giant" is untapped

  @ruling
  Scenario: With its target gone, nothing can be paid
    Given Alice controls "Aetherstorm Roc"
    And Bob controls "Hill Giant", "Island"
    And Bob has "Unsummon" in hand
    And Alice has 2 energy
    When Alice attacks with "Aetherstorm Roc"
    And Alice answers "target" with "Hill Giant"
    And Bob casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then "Aetherstorm Roc" is 3/3
    And Alice has 2 energy
    And Alice was never asked "may"
    And it is Alice's declare attackers step
