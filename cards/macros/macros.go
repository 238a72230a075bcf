// Package macros holds the keyword abilities, keyword actions and predefined tokens that the rules define as shorthand.
// They are written in the card language, and package syntax reads them.
package macros

import "embed"

// FS holds the .macros files.
//
//go:embed *.macros
var FS embed.FS

// Dungeons holds the dungeon cards.
//
//go:embed dungeons.rooms
var Dungeons string
