<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Message</name>
    <message>
        <source>this recipe makes no file that ends in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the project already has this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder holds no recipes to bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o takes the result of one recipe only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is neither a command nor a file; see diorama --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the editor needs a display; the commands of diorama --help do not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawing without a display needs Mesa&apos;s EGL driver (the package libegl-mesa0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL failed while drawing (error %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not fit an import as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of level has nothing to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that can be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New entity type…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the game&apos;s colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or make a project first, for it to go into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files on the window to import them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an asset to see what uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is used by:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is a file of this name already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a sprite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The definition cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New entity type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a sprite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Import the %n other file(s) alike</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Import as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace files of the same name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has all of this already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Writes %n file(s):</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hue shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far shadows turn warm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells away a lit wall fades to black.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colormap: each colour in every shade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend from the first chosen colour to the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a ramp of darker shades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the chosen colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build from the project&apos;s pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last change of colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) chosen</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>#%1, colour %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The palette cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the selection can be copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” exists already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something, and save it as a prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel, stop or deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a prefab…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects, levels and replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore an earlier version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the view as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the mesh as OBJ…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the project&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes cannot be copied aside, so save often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path leads outside the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this level&apos;s name must end in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that file is open in another tab; close it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be read. The level stays as it is here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed on disk, and you have changed it here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you load it, Undo brings yours back. If you keep yours, the other stays among the earlier versions when you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diorama closed before your changes were saved. Recover them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier in the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later in the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in or take out of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No project is open. Make one in the File menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not in the game)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock the panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture maker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite baker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture maker…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite baker…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open its level, %1, first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loadout when playing from the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loadout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the bot play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop, and edit here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step one tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back five seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invulnerable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frozen enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot lost a fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: drag back to try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot sees no way on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot is playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited or cheated: trail only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep what you changed while playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes one step that you can undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes made in Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trail only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick a run to show its trail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the level, or drop a tester&apos;s replay on the window. Each run is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clashes with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape stops. %1 pauses, %2 rewinds, and %3 frees the mouse so that you can edit as you play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press %1 to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a level to your game, or open one from the Levels panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a game from a template. Each can be played at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Diorama next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float the viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Diorama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor for grid maps, planets and tank levels. The translations are model-made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s data is missing; unpack the whole download, and keep this file beside the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display to open a window on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is not available; install or update the graphics driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has no levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has no level “%1”; it has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has changed its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the browser&apos;s storage is full or turned off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebGL 2 is not available; turn on the browser&apos;s graphics acceleration, or try another browser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON ends too early; the file may be cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON, near “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is saved as UTF-16; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has merge conflict marks; resolve the conflict first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“version” must be a whole number from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was made by a newer Diorama (format version %1; this one reads up to %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list of at most %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>numbers from %1 to %2 are expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>it must be %n number(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it must be text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a colour such as “e8c480”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a line. Right-drag erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a rectangle. Right-drag erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click erases it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to take up what is painted there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select an area. Shift adds, Ctrl takes away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Drag to turn it. Right-click removes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds, Ctrl takes away. Drag the selection to move it, with Alt freely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to lay it down, as often as you like. Escape ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is another player start, so this one is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no player start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is inside a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is off the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to the nearest open cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” works only inside a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it into the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” links to something that is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no link and no message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” links to “%2”, which does nothing when fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit cannot be reached: teleports or moving walls cut off every way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to the exit was found, though there may be one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit cannot be reached: no way leads to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit cannot be reached: nothing within reach opens the door at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit cannot be reached: the %1 door at %2, %3 has no key within reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit cannot be reached: the %1 key is behind the %2 door at %3, %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is out of the player&apos;s reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This secret is out of the player&apos;s reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player can walk up to the edge of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall the map in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too little ammunition: the enemies take about %1, and there is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a piece of a grid map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the limit of %1 entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection would not fit on the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells to add; a negative number cuts some off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose both textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag or W, A, S and D pan. The wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, A, S and D walk. Q, E or a middle-drag turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies&apos; sight and routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where nobody came</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 · %3 · light %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ammunition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag erases. In first person, Shift builds walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag out a room with the textures last chosen. Shift joins it to others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brighten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to add light. Right-drag takes it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to take light away. Right-drag adds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to even out the light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to grade the light across a room, or across the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a switch, trigger, enemy or pickup to its target. Again to unlink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“role” must be enemy, weapon, pickup or prop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is already an entity type “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need the red key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need the green key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need the blue key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This door opens elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You found a secret!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have the red key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have the green key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have the blue key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors open, walls move, lamps switch, teleports fetch the player, and what waits appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent until something links to it and fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hurts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a link opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds between attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to flinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ammunition dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pain sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Death sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pellets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread in degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ammunition a shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pickups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Props</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none, it cannot be destroyed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blast damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wakes only when it sees the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You died</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“frame” must be a width and a height that fit in the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sprite&apos;s frame can be at most %1 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be %2, so %3 is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity type “%1” is not defined; it is kept, and does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be pasted into this kind of level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this kind of level has no mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archipelago</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the seam at its top does not match %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the seam at its bottom does not match %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the seam on its side %2 does not match %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no piece “%2”, so the stock one is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pin names no level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pin names “%1”, which is not a level of the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pin has no vertex of its own, so it cannot be chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Globe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag spins, with Shift leans. The wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag pans, with Shift turns. The wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1: height %2, %3. Modules: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its mesh would have more than %1 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place a pin. Right-click removes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a pin to select it, and drag to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place the terrain and raise it. Right-click sinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to raise. Right-drag lowers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to lower. Right-drag raises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to spread the height where you began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to turn cliffs into slopes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the profile “%1” must have %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece may have at most %1 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece must lie within %1 units of the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the piece “%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atmosphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cloud cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“frequency” must be a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of tanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destroy the tanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend the base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanks left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the goal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no objects of a tank level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to select. Shift adds, Ctrl takes away. Drag an arrow to move or the ring to rotate, with Alt freely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected Tags:, Objects: or Blocks: here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no texture “%1”, so %2 is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same object is on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1 point, so the game supplies one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one %1 point counts, and it is not this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tank does not fit here, so the game uses the nearest free place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player cannot reach this %1 point, even by shooting through brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag pans, with Shift it orbits. The wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag pans. The wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place, with Alt off the grid. Right-click removes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate a quarter turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at X %2, Z %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X %1, Z %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sunny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thunderstorm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanks to destroy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds to defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has more than the limit of %1 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known; it is kept, and does nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field is missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a decimal comma; write %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too far out; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known in a material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number with a decimal point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a section such as [Texture], or “name = value” in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no texture is called “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a material has up to %1 textures, each with its own name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a field is missing after “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a material has up to %1 combiners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not plain text; if it is UTF-16, save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no part of this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lathe needs two points or more, and a prism three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no animation “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sprite has at most %1 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is too large for a sprite; give it a smaller “size”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing of the model can be seen at this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each picture must be a list of rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thank you for playing!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Diorama</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you have built here will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay is saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A save could not be read, and was set aside as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a note such as c4 or f#3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no pattern “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least one is needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe is too long, or has too many notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game&apos;s data is damaged or cut off; download or export it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Diorama game archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its data would unpack to more than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a recipe ends in one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a file, not a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an export did not write this file; move it, or choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zip file could not be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player for %1 is not built yet; run %2 in Diorama&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has characters that the game&apos;s font lacks: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names %2, which is not one of the game&apos;s levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cell %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be written, as it is not a plain file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be written, as it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be removed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the path leads outside %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is %1×%2, and the limit is %3 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a PNG or .tex image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame lies outside the sheet, which is %1×%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game needs this file under its present name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name can have only letters, digits, “-” and “_”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For grid maps, this holds for every picture of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glows from brightness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels this bright are never shaded. With 0, none glows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes, in 256 colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes, in 16 colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is darker than this is sea. With 0, it is estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export it from Aseprite as a sprite sheet with JSON data, and import that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diorama does not know this kind of file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a project, as it has no game.json; “diorama new” makes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there already and is kept; the new one is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level, with its assets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2; a placeholder is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is %1 units long, so it is scaled to the size of a crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name it after the module that it replaces, such as “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crate&apos;s is 2. With 0, a sensible size is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A planet&apos;s buildings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A planet&apos;s trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planet module of this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its texture “%1” is missing; put it beside the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a glTF file, an OBJ file or a model&apos;s recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it without using it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sound is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a sound in a known format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Music if it is long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“model” must name a glTF file, an OBJ file or a model&apos;s recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames of %2×%3 do not fit in a sheet; the limit is %4 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames of “%1” differ in length, and play at their mean speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See-through colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of the top left corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has more objects than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no start, so one is put at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no counterpart, and are kept as markers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) outside the map are moved to its edge</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The map has more than three kinds of key, so some share a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cells are solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As its layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot become “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put walls where the floor ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a start if there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cells are damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a tile number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its cells are stored as “%1”, which is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the %1 cells that its size calls for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 of the %2 cells that its size calls for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML ends too early; the file may be cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Tiled file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the game&apos;s palette to its textures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is %1×%2 cells, and each side must be from 1 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Tiled map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map is %1, and only orthogonal maps can be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image layer “%1” is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a mapping for Tiled maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map&apos;s layers unpack to more than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it uses more than %1 different tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1×%2, and the map is %3×%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map uses tiles that this tileset does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its compressed data is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>character %1 is not a cell value</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>it has more than %n cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has %n cell(s), not %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a level; a level&apos;s name ends in one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>layer “%1” has %n row(s), not %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>it holds %1, and the most allowed is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer “%1”, row %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no “type”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“at” must be two or three numbers, each within %1 of 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entity %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“kind” must be “%1”, as the file&apos;s name ends in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex of the mesh is not a number, or lies too far away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has no triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the corner “%1” names a vertex that is not there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an OBJ or .mdl mesh, or it has no faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Ogg file is damaged, or does not hold Vorbis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sound is too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a palette in a known format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the palette has fewer colours than it says; the file may be cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image has more colours than the 256 that a palette can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the palette has %1 colours, and the limit is 256</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level %1 is not a path inside the project, with forward slashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot be empty or very long, start with a dot, or hold any of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is not empty; choose a new or an empty one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its inputs are damaged, or last more than a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run had edits or cheats, so it is kept as a trail only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was made on another level, or another version of %1, so it opens as a trail only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was made with another version of the game&apos;s rules, so it opens as a trail only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it no longer ends as recorded, so an entity definition or a mesh has changed; it opens as a trail only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a WAV file, an Ogg Vorbis file or a sound&apos;s recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sound is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>games cannot play this encoding of WAV; import the file to convert it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an entity in the palette, and click in the level to place it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recipe could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give it a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this recipe?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In walls. With 0, the model keeps its own size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prop or pickup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weapon in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight facings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark rim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in a model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model&apos;s clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be brought in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grime from below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep to the palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays bright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape&apos;s width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape&apos;s height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bevel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unevenness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variety of tone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tone at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tone at the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Tiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems. The level is checked as you edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Link tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove %n link(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (differs)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or make a level to use this panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import some assets to paint with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
