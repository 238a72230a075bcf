Feature: Dewdrop Cure

  @proves:dewdrop-cure
  Scenario: Three cards come back only with the gift, and never four
    Given Alice controls 3 "Plains"
    And Alice has "Dewdrop Cure" in hand
    And Alice has "Memnite", "Ornithopter", "Savannah Lions", "Grizzly Bears" in graveyard
    Then Alice cannot cast "Dewdrop Cure" using gift targeting "Memnite" in graveyard then "Ornithopter" in graveyard, "Savannah Lions" in graveyard, "Grizzly Bears" in graveyard
    When Alice casts "Dewdrop Cure"
    Then Alice can answer "target" with "Memnite" in graveyard, "Ornithopter" in graveyard
    And Alice cannot answer "target" with "Memnite" in graveyard, "Ornithopter" in graveyard, "Savannah Lions" in graveyard
