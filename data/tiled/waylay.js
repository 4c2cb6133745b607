/* Adds Map ▸ Check with Waylay to Tiled 1.8 or later. Link this file into Tiled's extensions folder.
 *
 * It runs waylay-cli on the saved map and shows the verdict. On request it draws the escape as an
 * object layer, whose property "waylay" tells Waylay to ignore it. */
/* global tiled, Qt, Process, ObjectGroup, MapObject, TileMap */
(function () {
  "use strict";

  const PROGRAM = "waylay-cli";
  const TITLE = "Waylay";
  const PATIENCE_SECONDS = 60; /* Tiled is frozen while it waits */
  const ESCAPES = 0;
  const ESCAPE_MARK = "waylay-escape";

  const CHINESE = {
    "Check with Waylay": "用 Waylay 检查",
    "Waylay checks the saved map. Save it now?": "Waylay 检查的是已保存的地图。现在保存吗？",
    "waylay-cli could not be started. Is it on the PATH?": "无法启动 waylay-cli。它在 PATH 中吗？",
    "No verdict within a minute. Open the map in Waylay to wait for one.":
      "一分钟内未得出结论。请在 Waylay 中打开地图并等待结论。",
    "Draw the escape?": "画出逃脱路线吗？",
    "Waylay escape": "Waylay 逃脱路线",
    "wait %1": "等待 %1",
  };

  function translate(text) {
    return Qt.locale().name.startsWith("zh") ? CHINESE[text] : text;
  }

  /* A message box takes anything that looks like HTML for it, and names in a map may. */
  function asText(text) {
    const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

    return `<p style="white-space: pre-wrap">${escaped}</p>`;
  }

  /* Returns {status, output, notes}, or null once the user has been told why not. */
  function solve(map, flags) {
    const process = new Process();

    try {
      if (!process.start(PROGRAM, ["solve"].concat(flags, ["--", map.fileName]))) {
        tiled.alert(translate("waylay-cli could not be started. Is it on the PATH?"), TITLE);
        return null;
      }
      if (!process.waitForFinished(PATIENCE_SECONDS * 1000)) {
        process.kill();
        tiled.alert(translate("No verdict within a minute. Open the map in Waylay to wait for one."),
                    TITLE);
        return null;
      }
      return {
        status: process.exitCode,
        output: process.readStdOut().trim(),
        notes: process.readStdErr().replace(/^waylay-cli: /gm, "").trim(),
      };
    } finally {
      process.close();
    }
  }

  /* Waylay moves a layer by whole cells, and by none for half a cell. */
  function offsetInCells(map, x, y) {
    const across = x / map.tileWidth;
    const down = y / map.tileHeight;
    const cells = map.orientation === TileMap.Isometric ? [down + across, down - across]
                                                        : [across, down];

    return cells.map((value) => Math.sign(value) * Math.ceil(Math.abs(value) - 0.5));
  }

  /* The top left tile of each tile layer under @parent. */
  function listCorners(map, parent, x, y) {
    let corners = [];

    for (let i = 0; i < parent.layerCount; i++) {
      const layer = parent.layerAt(i);
      const offset = {x: x + layer.offset.x, y: y + layer.offset.y};
      const box = layer.isTileLayer ? layer.region().boundingRect : null;

      if (layer.isGroupLayer) {
        corners = corners.concat(listCorners(map, layer, offset.x, offset.y));
      } else if (box !== null && box.width > 0) {
        const shift = offsetInCells(map, offset.x, offset.y);

        corners.push([box.x + shift[0], box.y + shift[1]]);
      }
    }
    return corners;
  }

  /* The tile that is Waylay's cell (0, 0): it crops an infinite map. */
  function findOrigin(map) {
    const corners = map.infinite ? listCorners(map, map, 0, 0) : [[0, 0]];

    return [0, 1].map((axis) => Math.min.apply(null, corners.map((corner) => corner[axis])));
  }

  /* Each cell of the route once, with the ticks that the hero spends waiting there. */
  function listVisits(cells) {
    const visits = [];

    for (const cell of cells) {
      const last = visits[visits.length - 1];

      if (last !== undefined && last.cell[0] === cell[0] && last.cell[1] === cell[1])
        last.wait++;
      else
        visits.push({cell: cell, wait: 0});
    }
    return visits;
  }

  function makeLayer(map, cells) {
    const origin = findOrigin(map);
    const centreOf = (cell) => map.tileToPixel(origin[0] + cell[0] + 0.5, origin[1] + cell[1] + 0.5);
    const visits = listVisits(cells);
    const start = centreOf(cells[0]);
    const layer = new ObjectGroup(translate("Waylay escape"));
    const line = new MapObject();

    layer.color = "#1c71d8";
    layer.setProperty("waylay", "ignore");
    layer.setProperty(ESCAPE_MARK, true);
    line.shape = MapObject.Polyline;
    line.pos = start;
    line.polygon = visits.map((visit) => centreOf(visit.cell))
                         .map((point) => ({x: point.x - start.x, y: point.y - start.y}));
    layer.addObject(line);
    for (const visit of visits.filter((each) => each.wait > 0)) {
      const mark = new MapObject(translate("wait %1").replace("%1", visit.wait));

      mark.shape = MapObject.Point;
      mark.pos = centreOf(visit.cell);
      layer.addObject(mark);
    }
    return layer;
  }

  /* One step of the undo history replaces any escape drawn before. */
  function drawEscape(map, cells) {
    map.macro(translate("Waylay escape"), () => {
      for (let i = map.layerCount - 1; i >= 0; i--)
        if (map.layerAt(i).property(ESCAPE_MARK) === true)
          map.removeLayerAt(i);
      map.addLayer(makeLayer(map, cells));
    });
  }

  function ensureSaved(map) {
    const isSaved = () => map.fileName !== "" && !map.modified;

    if (!isSaved() && tiled.confirm(translate("Waylay checks the saved map. Save it now?"), TITLE))
      tiled.trigger("Save");
    return isSaved();
  }

  function check() {
    const map = tiled.activeAsset;
    const answer = map && map.isTileMap && ensureSaved(map) ? solve(map, []) : null;

    if (answer === null)
      return;
    const report = [answer.output, answer.notes].filter((part) => part !== "").join("\n\n");

    if (answer.status !== ESCAPES || answer.output === "") {
      tiled.alert(asText(report), TITLE);
    } else if (tiled.confirm(asText(`${report}\n\n${translate("Draw the escape?")}`), TITLE)) {
      const details = solve(map, ["--json"]);

      if (details !== null && details.status === ESCAPES)
        drawEscape(map, JSON.parse(details.output).hero);
    }
  }

  tiled.registerAction("CheckWithWaylay", check).text = translate("Check with Waylay");
  tiled.extendMenu("Map", [{separator: true}, {action: "CheckWithWaylay"}]);
})();
