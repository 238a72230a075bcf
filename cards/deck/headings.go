package deck

import (
	"slices"
	"strings"
	"unicode"
)

// heading recognizes the words that start a section.
func heading(words string) (section, bool) {
	switch words {
	case "deck", "main", "main deck", "maindeck", "mainboard", "main board":
		return mainDeck, true
	case "commander", "commanders", "commander s", "command zone":
		return commander, true
	case "sideboard", "side board", "side", "side deck", "sidedeck", "sb":
		return sideboard, true
	case "companion":
		return companion, true
	case "maybeboard", "considering":
		return notInDeck, true
	case "about", "metadata", "shop", "duel", "quest":
		return metadata, true
	}
	return 0, false
}

// forgeSection is what a name in brackets starts, if it is no heading. The known ones hold cards that are in no deck.
func forgeSection(words string) section {
	if slices.Contains([]string{"avatar", "planes", "schemes", "conspiracy", "dungeon", "attractions", "contraptions"}, words) {
		return notInDeck
	}
	return unknown
}

// isGroupName recognizes words such as "creatures", which only sort the cards of a section.
func isGroupName(words string) bool {
	switch strings.TrimSuffix(words, "s") {
	case "creature", "land", "spell", "other spell", "instant", "sorcery", "sorcerie", "artifact", "enchantment", "planeswalker", "battle", "other":
		return true
	}
	return false
}

// wordsOf is what a heading says, without its count and ornaments: "sideboard" for "-- SIDEBOARD (15 cards): --".
func wordsOf(line string) string {
	words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return !unicode.IsLetter(r) })
	if n := len(words); n > 1 && strings.TrimSuffix(words[n-1], "s") == "card" {
		words = words[:n-1]
	}
	return strings.Join(words, " ")
}

func mentionsSideboard(words string) bool {
	return slices.ContainsFunc(strings.Fields(words), func(word string) bool {
		to, ok := heading(word)
		return ok && to == sideboard
	})
}
