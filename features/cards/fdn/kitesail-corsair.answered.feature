Feature: Kitesail Corsair

  @answered @model-labelled @proves:kitesail-corsair
  Scenario: After Alice attacks with Kitesail Corsair, Ancient Brontodon, Scathe Zombies, Drake Token, Kitesail Corsair has flying
    Given Alice controls "Kitesail Corsair", "Ancient Brontodon", "Drake Token of Talrand's Invocation", "Scathe Zombies"
    Then "Kitesail Corsair" does not have flying
    When Alice attacks with "Kitesail Corsair", "Ancient Brontodon", "Scathe Zombies", "Drake Token"
    Then "Kitesail Corsair" has flying
