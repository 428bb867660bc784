/** Towns of the Ohio country and the Great Lakes in the 1750s and 1760s, and whose they were. */
export const VILLAGES: readonly [nation: string, ...towns: string[]][] = [
  ['Lenape', 'Kuskusky', 'Kittanning', 'Saucunk', 'Tuscarawas'],
  ['Shawnee', 'Wakatomika', 'Chillicothe', 'Sonnontio'],
  ['Seneca', 'Buckaloons', 'Chenussio', 'Canadasaga'],
  ['Mingo', 'Logstown', 'Crow’s Town', 'Cuyahoga'],
  ['Wyandot', 'Junundat', 'Sandusky'],
  ['Odawa', 'Waganakising', 'Roche de Bout'],
  ['Miami', 'Kekionga', 'Pickawillany'],
  ['Munsee', 'Goschgoschink', 'Assinisink'],
];

// The settlers, their places and their officers are invented.

export const SETTLER_FAMILIES = (
  'Miller Harris Croft Dunbar Elder Findlay Gist Hollis Irwin Jessop Kerr Lowry Mercer Nesbit ' +
  'Oakes Patton Quigley Rankin Shippen Thorn Updike Vance Weaver Yoder Ashby Baird Conrad Doyle'
).split(' ');

export const HOLDINGS = 'Ford Mill Run Station Gap Bottom Cross Spring Meadow Forge'.split(' ');

export const TOWNSHIPS = (
  'Bethel Stillwater Lurgan Fairhope Derry Antrim Providence Tyrone Hopewell Goshen Coldwater ' +
  'Ashgrove Lebanon Longacre'
).split(' ');

export const FORTS = 'Anne Augusta Granville Halifax Loudoun Lyttelton Shirley Morris'.split(' ');

export const OFFICERS = (
  'Hale Ainsley Barrow Calder Denholm Ellery Fenwick Garrick Hartley Ingram Jardine Kincaid ' +
  'Lathom Maitland Norcott Ogilvie Pelham Rowan Selwyn Talbot Urquhart Verney Wyndham Yorke ' +
  'Abbott Boyle Crane Drummond Ewing Frost Gault Hume Innes Keane Lyle Moffat Nairn Orr Pryce ' +
  'Reid Stroud Tait Usher Wade Blount Cobb Dace Finch Gorse Holt Knox Lamb Marsh Noble Pike'
).split(' ');
