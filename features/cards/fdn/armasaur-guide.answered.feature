Feature: Armasaur Guide

  @answered @model-labelled @proves:armasaur-guide
  Scenario: After Alice attacks with Ancient Brontodon, Armasaur Guide, Craw Wurm, Grizzly Bears, Obsianus Golem is 5/7
    Given Alice controls "Armasaur Guide", "Obsianus Golem", "Ancient Brontodon", "Grizzly Bears", "Craw Wurm", "Mountain"
    And Bob controls "Grizzly Bears"
    Then "Armasaur Guide" has vigilance
    When Alice attacks with "Ancient Brontodon", "Armasaur Guide", "Craw Wurm", "Grizzly Bears"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Mountain"
    And Alice cannot answer "target" with Bob's "Grizzly Bears"
    When Alice answers "target" with "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" is 5/7

  @answered @model-labelled @proves:armasaur-guide
  Scenario: After Alice attacks with Craw Wurm, Air Elemental, Armasaur Guide, Alice is asked target
    Given Alice controls "Armasaur Guide", "Craw Wurm", "Air Elemental"
    When Alice attacks with "Craw Wurm", "Air Elemental", "Armasaur Guide"
    Then Alice is asked "target"

  @answered @model-labelled @proves:armasaur-guide
  Scenario: After Alice attacks with Armasaur Guide, Drake Token, Alice has priority
    Given Alice controls "Armasaur Guide", "Drake Token of Talrand's Invocation", "Zombie Token of Moan of the Unhallowed"
    When Alice attacks with "Armasaur Guide", "Drake Token"
    Then Alice has priority

  @answered @model-labelled @proves:armasaur-guide
  Scenario: After Alice attacks with Craw Wurm, Grizzly Bears, Armasaur Guide, Savannah Lions, Ancient Brontodon, Alice has priority
    Given Alice controls "Armasaur Guide", "Grizzly Bears", "Savannah Lions", "Craw Wurm", "Ancient Brontodon"
    When Alice attacks with "Craw Wurm", "Grizzly Bears", "Armasaur Guide", "Savannah Lions", "Ancient Brontodon"
    And Alice answers "target" with "Craw Wurm"
    Then Alice has priority
