export const usage = `Usage: quartermaster COMMAND

  start                                Run the bot. Without DISCORD_TOKEN, open the playground
  recipes [--game V]                   Print a recipe book as JSON
  import FILE... --name N [--base V]   Add a recipe book from jars, data packs and language files
      --language CODES                 Keep the mods' item names in these languages too
      --skip-broken                    Go on past files that are not valid
  import --remove NAME                 Remove an imported book or language
  emoji                                Upload the item icons as the application's own emojis
  scan WORLD --server ID --place NAME --area="X Y Z X Y Z"
                                       Set a place of a server's storage from a world's chests
      --dimension D                    overworld (the default), nether or end
      --watch                          Go on, and read the chunks that are saved
  backup FILE                          Copy the SQLite database, also while the bot runs
  restore FILE                         Load a backup into an empty database, SQLite or PostgreSQL

  -h, --help                           Show this
  -v, --version                        Show the release

Settings come from the environment, or from a .env file in the current folder: see docs/hosting.md.`;
