-- `mw.wikibase` on a wiki whose pages have no Wikidata item, so that modules fall back on their arguments.

local arguments = require('arguments')
local ask = require('limits').ask

local wikibase = {}

local LOOK_UPS = [[
  description getDescription getDescriptionByLang getDescriptionWithLang getEntity getEntityIdForCurrentPage
  getEntityIdForTitle getEntityObject getEntityUrl getLabel getLabelByLang getLabelWithLang getPropertyOrder
  getReferencedEntityId getSitelink label resolvePropertyId sitelink
]]
for name in string.gmatch(LOOK_UPS, '%a+') do
  wikibase[name] = function() return nil end
end

for _, name in ipairs { 'getAllStatements', 'getBadges', 'getBestStatements' } do
  wikibase[name] = function() return {} end
end

for _, name in ipairs { 'formatValue', 'formatValues', 'renderSnak', 'renderSnaks' } do
  wikibase[name] = function() return '' end
end

function wikibase.entityExists()
  return false
end

function wikibase.isValidEntityId(id)
  return arguments.typed('isValidEntityId', 1, id, 'string'):find('^[LPQ][1-9]%d*$') ~= nil
end

function wikibase.getGlobalSiteId()
  return ask('site').dbname
end

return wikibase
