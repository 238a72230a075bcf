Feature: Gilded Lotus

  @answered @model-labelled @proves:gilded-lotus
  Scenario: After Alice taps Gilded Lotus for {G}{G}{G}, Gilded Lotus is tapped
    Given Alice controls "Gilded Lotus"
    Then Alice can tap "Gilded Lotus" for {W}{W}{W}
    When Alice taps "Gilded Lotus" for {G}{G}{G}
    Then Alice has {G}{G}{G} in her mana pool
    And "Gilded Lotus" is tapped

  @answered @model-labelled @proves:gilded-lotus
  Scenario: After Alice taps Gilded Lotus for {G}{G}{G}, Alice has priority
    Given Alice controls "Gilded Lotus"
    When Alice taps "Gilded Lotus" for {G}{G}{G}
    Then Alice has priority
