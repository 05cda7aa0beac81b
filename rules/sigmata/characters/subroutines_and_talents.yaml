# Names and numbers are from SIGMATA: Repeat the Signal. The descriptions are our own.

elemental:
  Gridlash: Cables and wiring become your limbs.
  Gremlin Uprising: Appliances, lifts and lights take your side.
  Tarball: Pack an object onto a disk or tape, to be played back later.
  Spark Sense: Feel the building, and who moves in it, through its wiring.
  Liberation Frequency: Roar through every radio in reach, hard enough to break walls.
  Transistor Ear: Eavesdrop through nearby radios.
  Transistor Whisper: Plant compulsions through nearby radios.
  Wall of Sound: Antennas throw out spheres of force.
  Call Collector: Replay the calls that a phone line has carried.
  Data Block: A phone projects a solid shape of your choosing.
  Last Call: Wound whoever picks up.
  Phone Home: Travel down the line to another local phone.
  Cathode Claymore: Blow out every screen nearby.
  Cathode Eye: Look out of other screens.
  Cathode Warp: Step into one screen and out of another.
  Videodrones: Figures from the screen walk into people's senses.

standalone:
  Adaptive Armature: Reshape part of your body into a tool or machine.
  Crash Test Chassis: For a moment, nothing can hurt you.
  Fast Forward: Run through the next few moments before they happen.
  Lightning Rod: Draw everyone's attention and anger.
  Signal Flare: Blaze with blinding light.
  Slow Motion: Move so fast that the world wades.
  Switching Station: Trade places with another Receiver.
  Wrecking Ball: Strength just past what a body can do.

talents:
  Athletic: Fit enough for stunts that others would not try.
  Bold: Does what nobody expects anyone to dare.
  Charming: Wins trust, or at least attention.
  Deep Pockets: Can pay the bribe.
  Heightened Senses: Misses nothing.
  Innocent: The last person anyone suspects.
  Intel Consumer: Has read every field report.
  Jokester: Lifts friends and maddens enemies.
  Killer Instincts: Uses force without a flicker.
  Learned: Knows the subject, however obscure.
  Lucky: Accidents fall the right way.
  Maintenance: Gear that never lets you down.
  Menacing: Frightens people just by being there.
  Mouse: Fits through vents, trunks and gaps.
  Quick Reflexes: Moves before others have noticed.
  Reputation: A name that backs every promise and threat.
  Status: Rank or birth that gets a hearing.
  Steadfast: Outlasts pain and pressure.
  Survivor: Hard living taught you to make do.
  Technical: Works, mends or wrecks any machine.

ultimates:
  Cold War: Freeze your enemies with the cold of space.
  Colossus: Strength enough to throw cars and bend cannon.
  Digitization: Scan the battlefield and dissolve it into pixels.
  Glitch Wraith: Pass through matter, and return inside it.
  Harvester: Wear all the metal in reach, then blow it outward.
  Laserbreath: Scream a beam that cuts through armour.
  Radio Free Radicals: Turn the Signal itself on living cells.
  Pause: Stop the world for a few seconds of your own.
