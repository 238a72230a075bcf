// Package compile turns card definitions into an immutable program: nodes with their arguments laid out by role, macros
// written out, and all that can be worked out before a game.
package compile
