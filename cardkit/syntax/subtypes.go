package syntax

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/manaproof/manaproof/engine/def"
)

// otherSubtypes holds the creature types (CR 205.3m) and battle types (CR 205.3q); package def lists the rest.
const otherSubtypes = `
Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin Assembly-Worker
Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder Berserker
Bird Bison Blinkmoth Boar Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat Centaur Child Chimera Citizen
Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile C'tan Custodes Cyberman Cyclops Dalek Dauthi Demigod
Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix Drone Druid Dryad Dwarf Echidna
Efreet Egg Elder Eldrazi Elemental Elephant Elf Elk Employee Eternal Eye Faerie Ferret Fish Flagbearer Fox Fractal Frog
Fungus Gamer Gamma Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome Goat Goblin God Golem Gorgon Graveborn Gremlin
Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero Hippo Hippogriff Homarid Homunculus Horror Horse Human
Hydra Hyena Illusion Imp Incarnation Inhuman Inkling Inquisitor Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin
Kithkin Knight Kobold Kor Kraken Kree Llama Lamia Lammasu Leech Lemur Leviathan Lhurgoyf Licid Lizard Lobster Manticore
Masticore Mercenary Merfolk Metathran Minion Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse
Mutant Myr Mystic Nautilus Necron Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb
Orc Orgg Otter Ouphe Ox Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot
Pincher Pirate Plant Platypus Porcupine Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat Rebel
Reflection Rhino Rigger Robot Rogue Sable Salamander Samurai Sand Saproling Satyr Scarecrow Scientist Scion Scorpion
Scout Sculpture Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark Sheep Shi'ar Siren Skeleton Skrull Skunk Slith
Sliver Sloth Slug Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit Splinter
Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter Thrull Tiefling
Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken Villain Volver Wall
Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith Wurm Yeti Zombie Zubera
Siege`

const timeLord = "Time Lord"

// realSubtypes maps each subtype of the rules, as printed and in lower case, to its printed spelling.
var realSubtypes = sync.OnceValue(func() map[string]string {
	all := slices.Concat(strings.Fields(otherSubtypes), def.NonCreatureTypes(), []string{timeLord})
	m := make(map[string]string, 2*len(all))
	for _, word := range all {
		m[word], m[strings.ToLower(word)] = word, word
	}
	return m
})

// RealSubtype returns the printed spelling of a subtype that the rules list.
func RealSubtype(word string) (string, bool) {
	if printed, ok := realSubtypes()[word]; ok {
		return printed, true
	}
	printed, ok := realSubtypes()[strings.ToLower(word)]
	return printed, ok
}

// RealSubtypes lists the subtypes of the rules.
func RealSubtypes() []string { return slices.Compact(slices.Sorted(maps.Values(realSubtypes()))) }

// InventedSubtypes returns the card's subtypes that the rules don't list: those that it declares, on its
// type line or a token's, and the nodes that only refer to one. The second kind needs some card to declare it.
func InventedSubtypes(card *def.Card) (declared []string, used []*def.Node) {
	for i := range card.Faces {
		face := &card.Faces[i]
		for _, word := range face.Subtypes {
			if _, ok := RealSubtype(word); !ok {
				declared = append(declared, word)
			}
		}
		for _, ability := range face.Abilities {
			ability.Walk(func(n *def.Node) {
				if invented(n) {
					used = append(used, n)
				}
				if def.Specs[n.Op].Kind&def.KindToken != 0 {
					n.Arg(def.RoleItems).Walk(func(trait *def.Node) {
						if invented(trait) {
							declared = append(declared, trait.Text)
						}
					})
				}
			})
		}
	}
	return declared, used
}

func invented(n *def.Node) bool {
	if n.Op != def.OpSubtype {
		return false
	}
	_, ok := RealSubtype(n.Text)
	return !ok
}
